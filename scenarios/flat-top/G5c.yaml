title: Guadalcanal, with Ryujo and Junyo as well; full air groups
extends: [G5a.yaml, _august-allies-full.yaml]
