title: Guadalcanal, with Ryujo and Zuiho as well; full Japanese air groups
extends: [G4.yaml, _guadalcanal-japan-full.yaml]
