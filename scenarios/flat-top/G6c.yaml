title: Guadalcanal, with five Japanese carriers; full air groups
extends: [G6a.yaml, _august-allies-full.yaml]
