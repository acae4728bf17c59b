title: Guadalcanal, with Ryujo and Junyo as well; full Japanese air groups
extends: [G5.yaml, _guadalcanal-japan-full.yaml]
