title: Guadalcanal, with Ryujo as a third carrier; full Japanese air groups
extends: [G3.yaml, _guadalcanal-japan-full.yaml]
