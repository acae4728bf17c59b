title: Eastern Solomons, with Junyo; Wasp fuelled; full US air groups
extends: [E2b.yaml, _august-allies-full.yaml]
