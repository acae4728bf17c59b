title: Eastern Solomons, with Junyo and Zuiho; Wasp fuelled; full US air groups
extends: [E4b.yaml, _august-allies-full.yaml]
