title: Eastern Solomons, with Zuiho
extends: E1.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario E3"}

parameters:
  ship.Zuiho.present: true

options:
  zuiho-with-carriers:
    description: Zuiho sails with the Carrier Force instead of the Detached Force.
    parameters:
      ship.Zuiho.force: Carrier Force
