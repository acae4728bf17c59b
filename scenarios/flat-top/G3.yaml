title: Guadalcanal, with Ryujo as a third carrier
extends: G2.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario G3"}

parameters:
  ship.Ryujo.present: true
