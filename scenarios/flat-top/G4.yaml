title: Guadalcanal, with Ryujo and Zuiho as well
extends: G3.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario G4"}

parameters:
  ship.Zuiho.present: true
