title: Santa Cruz, as it was
description: >-
  25 October 1942. The Combined Fleet supports the army's attack on Henderson Field, and wins at once if the field
  is destroyed by 0600 on the 26th. Ship lists are from the historical record; those of the Vanguard, AF, BF and
  TF 64 are recalled, and the first is fitted to the recorded totals.
extends: _solomons.yaml

history:
  battle: Battle of the Santa Cruz Islands, October 1942
  source: Wikipedia, "Battle of the Santa Cruz Islands", read in a mirror, and github.com/amitpeercoder/FlagPlot. Both are second-hand.
  calibration: true
  note: >-
    The aircraft are carrier aircraft; another count of the US loss is 74. Assumed rules and doctrine were revised
    with this battle in view. As-fought has each commander break off at the losses that he really took.
  outcome:
    carrier_battle: true
    japan_carriers_lost: 0
    allies_carriers_lost: 1
    japan_carrier_aircraft_lost: 99
    allies_carrier_aircraft_lost: 81
  fates: {Hornet: sunk, Enterprise: damaged, Shokaku: damaged, Zuiho: damaged}

provenance:
  "ship.*.present": &kit {basis: printed, source: Expansion Kit 1}
  "counters.* SS *": *kit
  "ship.*": {basis: assumed, source: "Wikipedia's order of battle, second-hand and incomplete; the rest is recalled"}
  "counters.*": {basis: inferred, source: "The destroyers of the historical record, in pairs"}
  "force.*.mission": &ours {basis: assumed, source: "mcsim's plan for the force"}
  "force.Gasmata.start": &grid {basis: inferred, source: "The place's position, on a grid fitted to the four hexes that the kit names"}
  "force.Buin.start": *grid
  "force.Buna.start": *grid
  "force.*.start": *ours
  "force.*.station": *ours
  "force.*.raids": *ours
  "force.*.covers": *ours
  "force.*.detached": *ours
  "force.*.foreknown": {basis: inferred, source: "Both players read the set-up"}
  "hours": {basis: assumed, source: "The scenario is open-ended", spread: 12}
  "*": {basis: printed, source: "Expansion Kit 1, Santa Cruz Islands"}

parameters:
  start: 1942-10-25 06:00
  hours: 60
  weather.markers: 2y, 6z, 10B, 15B, 20z, 25B, 30D, 34F, 38D
  sudden.airfield_by: {value: 24, low: 22, high: 24, basis: inferred, source: "By 0600 on 26 October, read as including that turn"}
  vp.air.Zero (Hiyo): 2
  vp.air.Val (Hiyo): 2
  vp.air.Kate (Hiyo): 2

forces:
  Carrier Force:
    <<: &truk {side: japan, zone: "row t, east of 12, west of 28", start: {value: 27t, low: 24t, high: 26t}, fuel_used: 10}
    mission: strike
    station: {value: 29D, low: 29B, high: 30E}
    ships:
      Shokaku: {class: Shokaku, air: {Zero: 4, Val: 5, Kate: 3, Kate (ST): 2}}
      Zuikaku: {class: Shokaku, air: {Zero: 7, Val: 7, Kate: 2, Kate (ST): 2}}
      Zuiho: {class: Zuiho, air: {Zero: 5, Kate (ST): 1}}
      Kumano: Mogami
    counters: {Japanese DD pair: 4}
  Vanguard:
    <<: *truk
    mission: screen
    station: {value: 30E, low: 30C, high: 30F}
    ships:
      Hiei: Kongo
      Kirishima: Kongo
      Suzuya: Mogami
      Chikuma: {class: Tone, air: {Jake: 1}}
      Tone: {class: Tone, air: {Jake: 1}}
      Nagara: Nagara
    counters: {Japanese DD pair: 3, Japanese DD: 1}
  Advance Force:
    <<: *truk
    mission: screen
    station: {value: 27E, low: 27C, high: 28F}
    ships: {Kongo: Kongo, Haruna: Kongo, Atago: Takao, Takao: Takao, Maya: Takao, Myoko: Myoko, Isuzu: Nagara}
    counters: {Japanese DD pair: 4}
  Air Group Force:
    <<: *truk
    mission: strike
    detached: true
    station: {value: 26D, low: 26B, high: 25E}
    raids: Henderson Field
    ships:
      Junyo: {class: Junyo, air: &junyo {Zero: 6, Val: 5, Kate (ST): 2}}
      Hiyo: {class: Junyo, present: false, air: *junyo}
    counters: {Japanese DD pair: 1}
  AF:
    <<: &eighth_fleet
      side: japan
      mission: bombard
      station: &guadalcanal {value: 23J, basis: inferred, source: "The kit sends it to Guadalcanal"}
      home: {value: 16E, basis: assumed, source: "mcsim's plan for the force"}
    zone: 16E
    counters: {Japanese DD pair: 1, Japanese DD: 1}
  BF: {<<: *eighth_fleet, zone: within 1 of 20A, start: {value: 20B, low: 20z, high: 21B}, fuel_used: 10, ships: {Yura: Nagara}, counters: {Japanese DD pair: 2}}
  Japanese SS 1: {<<: &i_boat {side: japan, mission: patrol, counters: {I-boat: 1}}, zone: within 3 of 27O}
  Japanese SS 2: {<<: *i_boat, zone: within 3 of 34D}
  Japanese SS 3: {<<: *i_boat, zone: within 3 of 35K}
  Rabaul:
    raids: Henderson Field
    ships: {Rabaul: {air: {Zero (land): 6, Betty: 7, Mavis: 2, Zero (Hiyo): 6, Val (Hiyo): 5, Kate (Hiyo): 2}}}
  Gasmata: {side: japan, mission: airfield, start: 6D, ships: {Gasmata: {class: Airfield, air: {Zero (land): 4, Nell: 3}}}}
  Buin: {side: japan, mission: airfield, start: 15E, ships: {Buin: {class: Airfield, air: {Zero (land): 5}}}}
  Buna: {side: japan, mission: airfield, start: 3H, ships: {Buna: {class: Airfield, air: {Zero (land): 2}}}}
  Lae: {ships: {Lae: {air: {Zero (land): 4, Nell: 1}}}}
  Shortland: {ships: {Shortland: {air: {Rufe: 2, Pete: 2, Mavis: 2}}}}
  Truk: {ships: {Truk: {air: {Zero (land): 2, Nell: 2, Betty: 2, Mavis: 2}}}}

  TF 16:
    <<: &carriers
      side: allies
      mission: strike
      zone: {value: within 3 of 33L, basis: inferred, source: "Within three hexes of the Santa Cruz Islands"}
      start: {value: 33K, low: 34M, high: 32J}
      station: {value: 31I, low: 33K, high: 30H}
      fuel_used: 5
    ships:
      Enterprise: {class: Yorktown, air: {Wildcat: 9, Dauntless (SD): 4, Dauntless: 5, Avenger: 3}}
      South Dakota: Fast battleship
      Portland: US heavy cruiser
      San Juan: Atlanta
    counters: {US DD pair: 4}
  TF 17:
    <<: *carriers
    ships:
      Hornet: {class: Yorktown, air: {Wildcat: 9, Dauntless (SD): 4, Dauntless: 5, Avenger: 4}}
      Northampton: US heavy cruiser
      Pensacola: US heavy cruiser
      San Diego: Atlanta
      Juneau: Atlanta
    counters: {US DD pair: 3}
  TF 64:
    side: allies
    mission: screen
    covers: {value: true, low: false, high: true, source: "TF 64 might bar the way to Guadalcanal, or be free to refuse action"}
    zone: within 2 of 31N
    start: {value: 29M, low: 31N, high: 29N}
    station: *guadalcanal
    fuel_used: 5
    ships: {Washington: Fast battleship, San Francisco: US heavy cruiser, Helena: Brooklyn, Atlanta: Atlanta}
    counters: {US DD pair: 3}
  TF 61:
    side: allies
    mission: screen
    zone: column 40, south of F, north of R
    start: {value: 40P, low: 40Q, high: 40L}
    counters: {Oiler: {value: 2, low: 1, high: 3, basis: assumed, source: "The kit adds oilers but does not count them"}, US DD: 1}
  US SS 1: {<<: &submarine {side: allies, mission: patrol, counters: {US submarine: 1}}, zone: within 6 of 14H}
  US SS 2: {<<: *submarine, zone: within 6 of 18z}
  US SS 3: {<<: *submarine, zone: within 6 of 24A}
  Henderson Field:
    side: allies
    mission: airfield
    zone: {value: 23J, basis: inferred, source: "The kit gives the field no hex; the US transports land at this one"}
    ships: {Henderson Field: {class: Henderson, air: {Wildcat (land): 8, Dauntless (land): 5, Avenger (land): 1, Airacobra: 2, Catalina: 1}}}
  Espiritu Santo: {ships: {Espiritu Santo: {air: {Fortress: 4, Catalina: 5}}}}
  Port Moresby: {ships: {Port Moresby: {air: {Fortress: 4, Mitchell: 4, Marauder: 4, Airacobra: 4, Warhawk: 8}}}}
  Charters Towers: {release: 3, ships: {Charters Towers: {air: {Mitchell: 5}}}}
  Townsville: {release: 3, ships: {Townsville: {air: {Marauder: 5}}}}
  Noumea: {ships: {Noumea: {air: {Catalina: 4}}}}

options:
  as-fought:
    label: as fought
    description: >-
      The optional rules that match 1942. Kinkaid leaves on losing a carrier, and Nagumo after dark, once half his
      aircraft are gone or he believes that he has won.
    historical: true
    parameters:
      optional.reallocation: &matches {value: true, basis: printed, source: "An optional rule of Expansion Kit 1"}
      optional.radar: *matches
      optional.refuel_under_way: *matches
      optional.search_and_bomb: *matches
      optional.blind_strike: *matches
      doctrine.allies.withdraw_at: {value: 0.5, low: 0.5, high: 1, basis: inferred, source: "Kinkaid retired with Hornet crippled and Enterprise still working"}
      doctrine.allies.clears_decks: {value: true, low: false, high: true, basis: assumed, source: "Recalled: Hornet had no bombers on deck when she was hit"}
      doctrine.allies.strike_range: {value: 5, low: 4, high: 6, basis: inferred, source: "US strikes of 1942 were launched at 150 to 210 nm"}
      doctrine.allies.spent_by_night: {value: 0.5, low: 0.3, high: 0.6, basis: assumed, source: "Kinkaid had lost 81 aircraft of 136 by the end; his reason is not known"}
      doctrine.japan.closing_knots: {value: 25, low: 0, high: 30, basis: assumed, source: "Recalled: Nagumo turned north on being found in the night"}
      doctrine.japan.spent_by_night: {value: 0.5, low: 0.3, high: 0.6, basis: inferred, source: "The fleet left for want of aircraft, having lost 99 of 199"}
      doctrine.japan.content_with: {value: 2, low: 1, high: 2, basis: assumed, source: "Recalled: his airmen claimed at least two carriers"}
