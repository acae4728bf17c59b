title: Guadalcanal, with Ryujo and Junyo as well
extends: G3.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario G5"}

parameters:
  ship.Junyo.present: true
