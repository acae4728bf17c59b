title: Eastern Solomons; Wasp fuelled; full Japanese air groups
extends: [E1a.yaml, _eastern-wasp.yaml]
