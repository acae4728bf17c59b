title: Guadalcanal, with five Japanese carriers; full Japanese air groups
extends: [G6.yaml, _guadalcanal-japan-full.yaml]
