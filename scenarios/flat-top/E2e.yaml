title: Eastern Solomons, with Junyo; Wasp fuelled; full air groups
extends: [E2c.yaml, _august-allies-full.yaml]
