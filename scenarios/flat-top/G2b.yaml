title: Guadalcanal, with Shokaku and Zuikaku; full US air groups
extends: [G2.yaml, _august-allies-full.yaml]
