# Full US air groups, which are the same at Guadalcanal and the Eastern Solomons.
provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenarios G2(b) to G6(b) and E1(d) to E4(d)"}

parameters:
  air.Enterprise.Avenger: 5
  air.Wasp.Wildcat: 8
  air.Wasp.Dauntless: 5
  air.Wasp.Avenger: 4
