title: Guadalcanal, with Ryujo as a third carrier; full US air groups
extends: [G3.yaml, _august-allies-full.yaml]
