title: Guadalcanal, as it was
description: >-
  The landings of 7 August 1942 and the night raid that became the Battle of Savo Island. It ends when CG and TT
  are back at Rabaul or sunk. Ship lists are from the historical record, within the kit's totals.
extends: _guadalcanal.yaml

history:
  battle: Battle of Savo Island, August 1942
  source: Wikipedia, "Battle of Savo Island", read in a mirror, and github.com/amitpeercoder/FlagPlot. Both are second-hand.
  calibration: false
  note: >-
    Kako was sunk by a submarine on her way home, which falls within the scenario. The gun and torpedo ratings
    were not fitted to Savo, but were chosen knowing how it ended, so agreement is weak evidence.
  outcome: {night_action: true, allies_cruisers_lost: 4, japan_cruisers_lost: 1, allies_carriers_lost: 0}
  fates: {Canberra: sunk, Vincennes: sunk, Quincy: sunk, Astoria: sunk, Kako: sunk}

provenance:
  "hours": {basis: assumed, source: "The scenario is open-ended", spread: 12}
  "*": {basis: inferred, source: "Expansion Kit 1 tells of Fletcher's withdrawal on the evening of 8 August"}

parameters:
  hours: 120
  force.TF 11.leaves: 38
  force.TF 16.leaves: 38
  force.TF 18.leaves: 38

options:
  as-fought:
    label: as fought
    description: >-
      The optional rules that match 1942. Mikawa leaves after one turn off Guadalcanal, and the landing force sails
      on the afternoon of 9 August.
    historical: true
    parameters:
      optional.reallocation: &matches {value: true, basis: printed, source: "An optional rule of Expansion Kit 1"}
      optional.radar: *matches
      optional.refuel_under_way: *matches
      class.County.torpedoes: &tubes {value: 1, basis: assumed, low: 1, high: 2, source: "Armament 2; eight tubes, as on a destroyer"}
      class.Leander.torpedoes: *tubes
      doctrine.japan.raid_hours: {value: 2, low: 2, high: 4, source: "Expansion Kit 1 tells that Mikawa beat the cruisers and left the transports"}
      force.TF 62.1.leaves: &turner {value: 60, low: 52, high: 64, basis: assumed, source: "The kit tells that Turner had to follow the carriers; the hour is recalled"}
      force.TF 62.2.leaves: *turner
      force.TF 62.3.leaves: *turner
  carriers-stay:
    label: US carriers staying
    description: The US carriers go on covering the landing instead of leaving on the evening of 8 August.
    parameters:
      force.TF 11.leaves: &stay {value: 0, basis: assumed, source: "mcsim's what-if"}
      force.TF 16.leaves: *stay
      force.TF 18.leaves: *stay
