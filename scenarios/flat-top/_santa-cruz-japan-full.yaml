# Full Japanese air groups.
provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenarios S1(a) to S4(a)"}

parameters:
  air.Shokaku.Zero: 7
  air.Shokaku.Val: 7
  air.Shokaku.Kate: 2
  air.Zuiho.Kate (ST): 2
