title: Eastern Solomons; full Japanese air groups
extends: [E1.yaml, _eastern-japan-full.yaml]
