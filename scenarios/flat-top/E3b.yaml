title: Eastern Solomons, with Zuiho; Wasp fuelled
extends: [E3.yaml, _eastern-wasp.yaml]
