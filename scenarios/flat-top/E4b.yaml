title: Eastern Solomons, with Junyo and Zuiho; Wasp fuelled
extends: [E4.yaml, _eastern-wasp.yaml]
