title: Eastern Solomons, as it was
description: >-
  23 August 1942. The Combined Fleet covers a convoy to Guadalcanal while Wasp is away refuelling. Ship lists are
  from the historical record.
extends: _solomons.yaml
spellings: {Kinyo Maru: Kinryu Maru}

history:
  battle: Battle of the Eastern Solomons, August 1942
  source: >-
    US aircraft are from the Office of Naval Intelligence's Combat Narrative of 1943. The rest is second-hand, from
    Wikipedia, "Battle of the Eastern Solomons", read in a mirror, and github.com/amitpeercoder/FlagPlot.
  calibration: true
  note: >-
    The aircraft are carrier aircraft. With land planes and seaplanes, the US lost 20 to 25 and Japan 75. Assumed rules
    and doctrine were revised with this battle in view. As-fought holds the fleets back, and has each commander break
    off at the losses that he really took.
  outcome:
    carrier_battle: true
    japan_carriers_lost: 1
    allies_carriers_lost: 0
    japan_transports_lost: 1
    japan_carrier_aircraft_lost: 64
    allies_carrier_aircraft_lost: 17
  fates: {Ryujo: sunk, Kinryu Maru: sunk, Enterprise: damaged}

provenance:
  "ship.*.present": &kit {basis: printed, source: Expansion Kit 1}
  "counters.* SS *": *kit
  "ship.*": {basis: sourced, source: "Orders of battle, second-hand, from github.com/amitpeercoder/FlagPlot and Wikipedia"}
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
  "*": {basis: printed, source: "Expansion Kit 1, Eastern Solomons"}

parameters:
  start: 1942-08-23 06:00
  hours: 84
  weather.markers: 4D, 8D, 12C, 16B, 20z, 24y, 28x, 32y, 35B

# The carriers that only E2 to E4 have are here with `present: false`.
forces:
  Carrier Force:
    <<: &truk {side: japan, zone: "row t, east of 16, west of 32", start: {value: 27t, low: 24t, high: 30t}, fuel_used: 10}
    mission: strike
    station: {value: 27D, low: 28B, high: 26E}
    ships:
      Shokaku: {class: Shokaku, air: {Zero: 7, Val: 4, Kate: 2, Kate (ST): 3}}
      Zuikaku: {class: Shokaku, air: {Zero: 7, Val: 7, Kate: 2, Kate (ST): 2}}
    counters: {Japanese DD pair: 3}
  Detached Force:
    <<: *truk
    mission: strike
    detached: {value: true, low: false, high: true, source: "Ryujo sailed apart, but a player might keep her with the others"}
    station: {value: 25E, low: 24D, high: 24F}
    raids: Henderson Field
    ships:
      Ryujo: {class: Ryujo, air: {Zero: 5, Kate: 3, Kate (ST): 2}}
      Junyo: {class: Junyo, present: false, air: {Zero: 5, Val: 4, Kate: 2, Kate (ST): 2}}
      Zuiho: {class: Zuiho, present: false, air: {Zero: 4, Kate (ST): 2}}
      Tone: {class: Tone, air: {Jake: 1}}
    counters: {Japanese DD pair: 1}
  Vanguard:
    <<: *truk
    mission: screen
    station: {value: 27E, low: 28C, high: 27F}
    ships: {Hiei: Kongo, Kirishima: Kongo, Kumano: Mogami, Suzuya: Mogami, Chikuma: {class: Tone, air: {Jake: 1}}, Nagara: Nagara}
    counters: {Japanese DD pair: 3}
  Advance Force:
    <<: *truk
    mission: screen
    station: {value: 29D, low: 30B, high: 29E}
    ships:
      Mutsu: Nagato
      Atago: Takao
      Maya: Takao
      Takao: Takao
      Myoko: Myoko
      Haguro: Myoko
      Yura: Nagara
      Chitose: {class: Chitose, air: {Pete: 2, Jake: 4}}
    counters: {Japanese DD pair: 5}
  TT:
    <<: &eighth_fleet
      side: japan
      zone: 11D
      fuel_used: 5
      station: {value: 23J, basis: inferred, source: "The kit sends it to Guadalcanal"}
      home: {value: 16E, basis: inferred, source: "The convoy turned back to the Shortlands"}
    mission: land
    unload_hours: {value: 4, low: 2, high: 12, basis: assumed, source: "Less than the optional invasion rule's 12"}
    ships: {Kinryu Maru: Maru, Boston Maru: Maru, Daifuku Maru: Maru, Jintsu: Nagara}
    counters: {Japanese DD pair: 1}
  SG: {<<: *eighth_fleet, mission: bombard, counters: {Japanese DD pair: 2, Japanese DD: 1}}
  CG: {<<: *eighth_fleet, mission: bombard, zone: 13A, ships: {Chokai: Takao, Aoba: Aoba, Kinugasa: Aoba, Furutaka: Aoba}}
  Japanese SS 1: {<<: &i_boat {side: japan, mission: patrol, counters: {I-boat: 1}}, zone: within 3 of 24N}
  Japanese SS 2: {<<: *i_boat, zone: within 3 of 28M}
  Japanese SS 3: {<<: *i_boat, zone: within 3 of 29E}
  Japanese SS 4: {<<: *i_boat, zone: within 3 of 32I}
  Japanese SS 5: {<<: *i_boat, zone: within 3 of 35C}
  Rabaul: {raids: Henderson Field, ships: {Rabaul: {air: {Zero (land): 9, Nell: 2, Betty: 7, Mavis: 3}}}}
  Gasmata: {side: japan, mission: airfield, start: 6D, ships: {Gasmata: {class: Airfield, air: {Zero (land): 2, Nell: 2}}}}
  Buin: {side: japan, mission: airfield, start: 15E, ships: {Buin: {class: Airfield, air: {Zero (land): 3}}}}
  Buna: {side: japan, mission: airfield, start: 3H, ships: {Buna: {class: Airfield, air: {Zero (land): 1}}}}
  Lae: {ships: {Lae: {air: {Zero (land): 3}}}}
  Shortland: {ships: {Shortland: {air: {Rufe: 2, Pete: 1, Mavis: 1}}}}
  Truk: {ships: {Truk: {air: {Zero (land): 3, Nell: 3, Betty: 3, Mavis: 1}}}}

  TF 11:
    <<: &carriers
      side: allies
      mission: strike
      zone: within 2 of 28J
      start: {value: 28J, low: 28K, high: 28I}
      station: {value: 27J, low: 27L, high: 28H}
      fuel_used: 5
    ships:
      Saratoga: {class: Lexington, air: &group {Wildcat: 9, Dauntless (SD): 4, Dauntless: 5, Avenger: 4}}
      Minneapolis: US heavy cruiser
      New Orleans: US heavy cruiser
    counters: {US DD pair: 2, US DD: 1}
  TF 16:
    <<: *carriers
    ships:
      Enterprise: {class: Yorktown, air: *group}
      North Carolina: Fast battleship
      Portland: US heavy cruiser
      Atlanta: Atlanta
    counters: {US DD pair: 3}
  TF 18:
    <<: *carriers
    zone: within 1 of 28J
    fuel_used: 25
    sits_out: {value: true, basis: inferred, source: "The kit says that Wasp could not take part, but gives no rule for it"}
    ships:
      Wasp: {class: Wasp, air: {Wildcat: 7, Dauntless (SD): 4, Dauntless: 4, Avenger: 3}}
      San Francisco: US heavy cruiser
      Salt Lake City: US heavy cruiser
      San Juan: Atlanta
    counters: {US DD pair: 3, US DD: 1}
  TF 61:
    side: allies
    mission: screen
    zone: 31R
    enters: 22
    counters: {Oiler: {value: 3, low: 2, high: 3, basis: assumed, source: "As at Guadalcanal"}, US DD: 1}
  US SS 1: {<<: &submarine {side: allies, mission: patrol, counters: {US submarine: 1}}, zone: within 5 of 14H}
  US SS 2: {<<: *submarine, zone: within 5 of 18z}
  US SS 3: {<<: *submarine, zone: within 5 of 24A}
  Henderson Field:
    side: allies
    mission: airfield
    zone: {value: 23J, basis: inferred, source: "The kit gives the field no hex; the US transports land at this one"}
    ships: {Henderson Field: {class: Henderson, air: {Wildcat (land): 5, Dauntless (land): 3, Airacobra: 1, Catalina: 1}}}
  Espiritu Santo: {ships: {Espiritu Santo: {air: {Fortress: 3, Catalina: 3}}}}
  Port Moresby: {ships: {Port Moresby: {air: {Fortress: 4, Mitchell: 2, Marauder: 6, Airacobra: 4, Warhawk: 8}}}}
  Charters Towers: {ships: {Charters Towers: {air: {Mitchell: 3}}}}
  Townsville: {ships: {Townsville: {air: {Marauder: 3}}}}
  Noumea: {ships: {Noumea: {air: {Catalina: 2}}}}

options:
  as-fought:
    label: as fought
    description: >-
      The optional rules that match 1942. Fletcher keeps his fighters at home, Nagumo stands off to the north,
      and each leaves after dark once he has taken losses or believes that he has won.
    historical: true
    parameters:
      optional.reallocation: &matches {value: true, basis: printed, source: "An optional rule of Expansion Kit 1"}
      optional.radar: *matches
      optional.refuel_under_way: *matches
      optional.search_and_bomb: *matches
      optional.blind_strike: *matches
      doctrine.allies.cap_share: {value: 1, low: 0.8, high: 1, basis: assumed, source: "Recalled: Saratoga's strike on Ryujo had no escort"}
      doctrine.allies.search_units: {value: 3, low: 2, high: 4, basis: assumed, source: "Recalled: Enterprise sent 23 aircraft to search"}
      doctrine.allies.clears_decks: {value: true, low: false, high: true, basis: assumed, source: "Recalled: both carriers flew off their bombers as the raid closed"}
      doctrine.allies.strike_range: {value: 5, low: 4, high: 6, basis: inferred, source: "US strikes of 1942 were launched at 150 to 210 nm"}
      doctrine.allies.spent_by_night: {value: 0.1, low: 0.05, high: 0.2, basis: assumed, source: "Fletcher retired at dusk, having lost 17 aircraft of about 150; his reason is not known"}
      doctrine.japan.stand_off: {value: 6, low: 5, high: 6, basis: inferred, source: "Nagumo's first wave flew about 260 nm"}
      doctrine.allies.pursuit: {value: 5, low: 4, high: 12, basis: assumed, source: "Recalled: Fletcher kept east of Malaita, and did not go north after Nagumo"}
      force.Carrier Force.station: {value: 28y, low: 28w, high: 27D, <<: &held_back {basis: assumed, source: "Recalled: the fleet turned back north on the evening of 23 August"}}
      force.Vanguard.station: {value: 28z, low: 28x, high: 27E, <<: *held_back}
      force.Advance Force.station: {value: 29A, low: 29y, high: 29D, <<: *held_back}
      force.CG.mission: {value: screen, basis: assumed, source: "Recalled: Mikawa's cruisers covered the convoy from afar, and did not bombard"}
      force.CG.station: {value: 19B, low: 17A, high: 21C, basis: assumed, source: "Recalled: Mikawa's cruisers covered the convoy from afar, and did not bombard"}
      doctrine.japan.closing_knots: {value: 25, low: 0, high: 30, basis: assumed, source: "Recalled: Nagumo stood away from the US carriers by night"}
      doctrine.japan.spent_by_night: {value: 0.35, low: 0.2, high: 0.5, basis: assumed, source: "Nagumo had lost 64 aircraft of about 175 when he left; his reason is not known"}
      doctrine.japan.content_with: {value: 2, low: 1, high: 2, basis: assumed, source: "Recalled: his airmen claimed two carriers"}
      doctrine.japan.convoy_losses: {value: 0.3, low: 0.1, high: 0.33, basis: inferred, source: "Tanaka was recalled on losing one transport of three"}
      doctrine.japan.needs_landing: {value: true, basis: inferred, source: "The convoy's return ended the battle"}
  one-carrier-force:
    description: Every Japanese carrier but Junyo sails in the Carrier Force, as the kit suggests trying.
    parameters:
      ship.Ryujo.force: &together {value: Carrier Force, basis: printed, source: "Expansion Kit 1, additional scenario ideas"}
      ship.Zuiho.force: *together
      ship.Tone.force: {value: Carrier Force, basis: assumed, source: "mcsim's plan for the force"}
