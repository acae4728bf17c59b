title: Eastern Solomons, with Junyo and Zuiho; Wasp fuelled; full air groups
extends: [E4c.yaml, _august-allies-full.yaml]
