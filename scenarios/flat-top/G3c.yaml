title: Guadalcanal, with Ryujo as a third carrier; full air groups
extends: [G3a.yaml, _august-allies-full.yaml]
