title: Eastern Solomons; Wasp fuelled; full US air groups
extends: [E1b.yaml, _august-allies-full.yaml]
