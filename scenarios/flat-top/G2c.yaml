title: Guadalcanal, with Shokaku and Zuikaku; full air groups
extends: [G2a.yaml, _august-allies-full.yaml]
