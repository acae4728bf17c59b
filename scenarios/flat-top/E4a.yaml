title: Eastern Solomons, with Junyo and Zuiho; full Japanese air groups
extends: [E4.yaml, _eastern-japan-full.yaml]
