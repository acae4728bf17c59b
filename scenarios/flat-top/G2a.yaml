title: Guadalcanal, with Shokaku and Zuikaku; full Japanese air groups
extends: [G2.yaml, _guadalcanal-japan-full.yaml]
