title: Eastern Solomons, with Junyo and Zuiho; Wasp fuelled; full Japanese air groups
extends: [E4a.yaml, _eastern-wasp.yaml]
