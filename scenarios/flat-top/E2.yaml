title: Eastern Solomons, with Junyo
extends: E1.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario E2"}

parameters:
  ship.Junyo.present: true
  force.Detached Force.detached: {value: true, basis: inferred, source: "The kit calls Junyo too slow to operate with the fast carriers"}
