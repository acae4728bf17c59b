title: Guadalcanal, with Ryujo and Junyo as well; full US air groups
extends: [G5.yaml, _august-allies-full.yaml]
