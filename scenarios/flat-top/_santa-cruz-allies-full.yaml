# Full US air groups.
provenance:
  "*": {basis: printed, source: "Expansion Kit 1, scenarios S1(b) to S4(b)"}

parameters:
  air.Enterprise.Avenger: 5
  air.Hornet.Avenger: 5
