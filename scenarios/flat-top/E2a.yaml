title: Eastern Solomons, with Junyo; full Japanese air groups
extends: [E2.yaml, _eastern-japan-full.yaml]
