title: Eastern Solomons, with Zuiho; full Japanese air groups
extends: [E3.yaml, _eastern-japan-full.yaml]
