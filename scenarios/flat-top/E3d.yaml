title: Eastern Solomons, with Zuiho; Wasp fuelled; full US air groups
extends: [E3b.yaml, _august-allies-full.yaml]
