title: Guadalcanal, with Ryujo and Zuiho as well; full US air groups
extends: [G4.yaml, _august-allies-full.yaml]
