title: Eastern Solomons; Wasp fuelled; full air groups
extends: [E1c.yaml, _august-allies-full.yaml]
