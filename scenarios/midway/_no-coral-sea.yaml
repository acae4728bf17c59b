# The ships that join both plans when the Battle of the Coral Sea is not fought.
provenance:
  "*": {basis: printed, source: "Battle of Midway scenarios, No Coral Sea"}

parameters:
  ship.Shokaku.present: true
  ship.Zuikaku.present: true
  ship.Lexington.present: true
  ship.Salt Lake City.present: true
  ship.Chicago.present: true
