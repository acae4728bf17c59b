title: Santa Cruz, with Hiyo
extends: S1.yaml

provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenario S2"}

parameters:
  ship.Hiyo.present: true
  air.Rabaul.Zero (Hiyo): 0
  air.Rabaul.Val (Hiyo): 0
  air.Rabaul.Kate (Hiyo): 0
