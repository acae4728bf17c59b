title: Eastern Solomons, with Junyo
extends: E1.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario E2"}

parameters:
  ship.Junyo.present: true
