title: Guadalcanal, with five Japanese carriers
extends: [G4.yaml, G5.yaml]
