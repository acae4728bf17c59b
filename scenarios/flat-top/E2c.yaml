title: Eastern Solomons, with Junyo; Wasp fuelled; full Japanese air groups
extends: [E2a.yaml, _eastern-wasp.yaml]
