# Full Japanese air groups.
provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenarios E1(a) to E4(a)"}

parameters:
  air.Shokaku.Val: 7
  air.Shokaku.Kate (ST): 2
  air.Zuiho.Zero: 5

options:
  zuiho-torpedo:
    description: Zuiho has her other printed group, 4F, 2ST and 1T. It does nothing where she takes no part.
    parameters:
      air.Zuiho.Zero: 4
      air.Zuiho.Kate: 1
