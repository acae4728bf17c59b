title: Guadalcanal, with Ryujo and Zuiho as well; full air groups
extends: [G4a.yaml, _august-allies-full.yaml]
