title: Eastern Solomons, with Zuiho; Wasp fuelled; full Japanese air groups
extends: [E3a.yaml, _eastern-wasp.yaml]
