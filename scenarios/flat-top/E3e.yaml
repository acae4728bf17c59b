title: Eastern Solomons, with Zuiho; Wasp fuelled; full air groups
extends: [E3c.yaml, _august-allies-full.yaml]
