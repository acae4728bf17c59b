title: The Japanese Plan
label: US unwarned, with Saratoga
question: Would one more US carrier have made up for not knowing Japan's plan?
description: >-
  The US Navy has no foreknowledge, and sails from Pearl Harbor, with Saratoga, only once the invasion
  is discovered.
extends: _common.yaml

provenance:
  "force.*.start": &ours {basis: assumed, source: "mcsim's choice within the printed zone"}
  "force.*.station": *ours
  "force.*.mission": *ours
  "force.*.poses_as": *ours
  "force.Japanese Dummy *.arrives": {basis: assumed, source: "The booklet leaves the turn to the player", spread: 1}
  "force.US Dummy *": {basis: inferred, source: "USN rule 9 brings dummies on as if real, read as with the fleet"}
  "counters.TF *": {basis: inferred, source: "The printed total, divided between two task forces"}
  "*": {basis: printed, source: "Battle of Midway scenarios, The Japanese Plan"}

scoring:
  midway_struck: {description: Points to the Allies for striking a captured Midway, fact: midway_struck, to: allies}
  midway_not_struck: {description: Points to Japan if they do not, fact: midway_not_struck, to: japan}

parameters:
  date: 1942-06-03
  turns: 22
  side.allies.initiative: 0
  side.japan.initiative: 0
  side.japan.dummy_blocks: 15
  side.japan.dummy_forces: 1
  invasion.defense: 12
  invasion.base_operates: true
  invasion.counterstrike: 3
  vp.midway_struck: 25
  vp.midway_not_struck: 25
  class.Atoll.scouts: &unwarned {value: 3, low: 2, high: 6, basis: assumed, source: "An unwarned Midway has fewer patrol aircraft"}
  class.Atoll.scout_nm: {<<: *unwarned, value: 480, low: 300, high: 600}

forces:
  Nagumo: {zone: west of 07, start: {value: 0613, low: 0411, high: 0615}, endurance_used: 1}
  Main Body: {zone: column 01, start: {value: 0114, low: 0112, high: 0116}, arrives: 2, endurance_used: 1}
  Guard Force: {zone: column 01, start: {value: 0111, low: 0108, high: 0113}, arrives: 3, endurance_used: 1}
  Kondo: &south {zone: west of 03, start: {value: 0216, low: 0114, high: 0219}, endurance_used: 1}
  Kurita: *south
  Convoy: *south
  Seaplane Group: *south
  Supply Group: {zone: west of 07, start: {value: 0219, low: 0121, high: 0618}, endurance_used: 1}
  North Cordon: {zone: east of 25, start: {value: 2618, low: 2616, high: 2819}, endurance_used: 1}
  South Cordon: {zone: east of 25, start: {value: 2620, low: 2622, high: 2821}, endurance_used: 1}
  6th Air Group:
    side: japan
    mission: reserve
    start: {value: 0116, basis: inferred, source: "It is off the map, so the hex has no effect"}
    ships:
      Off the map: {class: Captured atoll, air: {G4M1 (6AG): 1}}
  Japanese Dummy Force:
    <<: &dummy {side: japan, mission: decoy, zone: column 01, arrives: 2}
    poses_as: carriers
    start: {value: 0119, low: 0117, high: 0122}
    station: {value: 1518, low: 1319, high: 1717}
  Japanese Dummy Block: {<<: *dummy, start: {value: 0111, low: 0109, high: 0113}, station: {value: 1513, low: 1312, high: 1714}}

  TF 16:
    <<: &pearl_harbor
      zone: column 30, within 4 of 3022
      start: &entry {value: 3019, low: 3018, high: 3022}
      station: {value: 1816, low: 1716, high: 1814}
      after: alarm
      arrives: 3
    counters: {Farragut: 3, Mahan: 2}
  TF 17:
    <<: *pearl_harbor
    ships:
      Saratoga: {present: true}
      Salt Lake City: {present: true}
      # Light cruisers, kept among the heavy ones as the booklet lists them.
      Nashville: Brooklyn
      St. Louis: Brooklyn
      Clark: Porter
    counters: {Sims: 3}
  Submarines 1: &boats {zone: "column 30, within 4 of 3022", start: *entry, after: alarm, arrives: 1}
  Submarines 2: *boats
  US Dummy Force: {<<: *pearl_harbor, start: {value: 3022, low: 3020, high: 3025}, station: {value: 1819, low: 1718, high: 2019}}
  US Dummy Block: {<<: *pearl_harbor, start: {value: 3018, low: 3019, high: 3021}, station: {value: 1713, low: 1612, high: 1914}}
