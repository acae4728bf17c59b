title: Guadalcanal, with five Japanese carriers; full US air groups
extends: [G6.yaml, _august-allies-full.yaml]
