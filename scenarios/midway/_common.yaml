# What all four Battle of Midway scenarios share. Ships that only some have are here with `present: false`.
game: carrier-clashes

provenance:
  "force.*.mission": &ours {basis: assumed, source: "mcsim's plan for the force"}
  "force.*.station": *ours
  "force.*.poses_as": *ours
  "side.*.rendezvous": *ours
  "counters.*.Asashio": &divided {basis: inferred, source: "The printed total, divided as in 1942"}
  "counters.TF 16.*": *divided
  "ship.Saratoga.replacements": {basis: printed, source: "Battle of Midway scenarios, The Japanese Plan, USN rule 3"}
  "*": {basis: printed, source: Battle of Midway scenarios}

spellings: {Huyga: Hyuga, Kitikami: Kitakami, "Goshu # 2": "Goshu Maru No. 2"}

parameters:
  map.columns: 30
  map.rows: 30
  map.objective: 1416
  map.objective_name: Midway
  map.anchorage: 1316
  map.anchorage_name: Kure
  invasion.base_delay: 3

  side.japan.home_edge: west
  side.japan.blocks: 15
  side.japan.barred_from: 3022
  side.japan.barred_within: 7
  side.japan.rendezvous_zones: 2 north of 14; 2 west of 09
  side.japan.rendezvous: 1012, 1310, 0816, 0819
  side.allies.home_edge: east
  side.allies.blocks: 15
  side.allies.dummy_blocks: 15
  side.allies.dummy_forces: 1
  side.allies.rendezvous_zones: 2 east of 14
  side.allies.rendezvous: 2114, 2219

forces:
  Nagumo:
    side: japan
    mission: strike
    station: {value: 1214, low: 1114, high: 1315}
    ships:
      Akagi: {class: Akagi, strike_units: 5, strike_bombers: 3, air: {A6M2: 2, D3A1: 2, B5N2: 2, A6M2 (6AG): 1}}
      Kaga: {class: Kaga, strike_units: 5, strike_bombers: 3, air: {A6M2: 2, D3A1: 2, B5N2: 3, A6M2 (6AG): 1}}
      Hiryu: {class: Hiryu, strike_units: 4, strike_bombers: 2, air: &group {A6M2: 2, D3A1: 2, B5N2: 2}}
      Soryu: {class: Soryu, strike_units: 4, strike_bombers: 2, air: *group}
      Shokaku: {class: Shokaku, present: false, strike_units: 5, strike_bombers: 3, air: *group}
      Zuikaku: {class: Shokaku, present: false, strike_units: 5, strike_bombers: 3, air: *group}
      Haruna: Kongo
      Kirishima: Kongo
      Tone: Tone
      Chikuma: Tone
      Nagara: Nagara
    counters: {Yugumo: 1, Kagero: 4}
  Main Body:
    side: japan
    mission: bombard
    station: {value: 1215, low: 1014, high: 1315}
    ships:
      Hosho:
        class: Hosho
        strike_bombers: {value: 0, low: 0, high: 1, basis: assumed, source: "Her biplanes were for search and patrol"}
        takes_strays: {value: false, low: false, high: true, basis: assumed, source: "Her deck was too small for the newer types"}
        air: {B4Y1: 1}
      Yamato: Yamato
      Nagato: Nagato
      Mutsu: Nagato
      Sendai: Sendai
      Chiyoda: Chitose
      Nisshin: Chitose
    counters: {Fubuki: 4}
  Guard Force:
    side: japan
    mission: screen
    station: {value: 0911, low: 0709, high: 1112}
    ships: {Hyuga: Ise, Ise: Ise, Fuso: Fuso, Yamashiro: Fuso, Kitakami: Kuma, Oi: Kuma}
    counters: {Fubuki: 2, Shiratsuyu: 3, Hatsuharu: 2}
  # The booklet lists the next four as one group, and lets the player divide it. This is the division of 1942.
  Kondo:
    side: japan
    mission: bombard
    station: {value: 1317, low: 1117, high: 1318}
    ships:
      Zuiho: {class: Zuiho, strike_units: 2, strike_bombers: 1, air: {A6M2 (5F): 1, A5M4: 1, B5N2 (8T): 2}}
      Kongo: Kongo
      Hiei: Kongo
      Atago: Takao
      Chokai: Takao
      Myoko: Myoko
      Haguro: Myoko
      Yura: Nagara
    counters: {Shiratsuyu: 2, Asashio: 2}
  Kurita:
    side: japan
    mission: bombard
    station: {value: 1416, low: 1316, high: 1417}
    ships: {Kumano: Mogami, Suzuya: Mogami, Mikuma: Mogami, Mogami: Mogami}
    counters: {Asashio: 1}
  Convoy:
    side: japan
    mission: land
    ships:
      Jintsu: Sendai
      Kiyozumi Maru: Maru
      Keiyo Maru: Maru
      Zenyo Maru: Maru
      Goshu Maru No. 2: Maru
      Toa Maru: Maru
      Kano Maru: Maru
      Argentina Maru: Maru
      Hokuriku Maru: Maru
      Brazil Maru: Maru
      Kirishima Maru: Maru
      Azuma Maru: Maru
      Nankai Maru: Maru
    counters: {Kagero: 4, APD: 2}
  Seaplane Group:
    side: japan
    mission: tend
    ships:
      Chitose: {class: Chitose, air: {F1M2: 1}}
      Kamikawa Maru: {class: Kamikawa Maru, air: {F1M2: 1}}
    counters: {Asashio: 1}
  Supply Group:
    side: japan
    mission: land
    ships: {Soya: Soya, Meiyo Maru: Maru, Yamafuku Maru: Maru}
  North Cordon: {side: japan, mission: patrol, counters: {I-boat: 1}}
  South Cordon: {side: japan, mission: patrol, counters: {I-boat: 1}}
  Midway Garrison:
    side: japan
    mission: garrison
    start: 1416
    ships: {Captured Midway: Captured atoll}

  TF 16:
    side: allies
    mission: strike
    ships:
      Enterprise: {class: Yorktown, full_loads: 3, air: &tf16 {F4F-4: 2, SBD-3: 3, SBD-2: 1, TBD-1: 2}}
      Hornet:
        class: Yorktown
        full_loads: 3
        attack_modifier: 1
        modifier_in_air: {value: false, low: false, high: true, basis: assumed, source: "Read as attacks on ships and bases"}
        air: *tf16
      New Orleans: New Orleans
      Minneapolis: New Orleans
      Vincennes: New Orleans
      Northampton: Northampton
      Pensacola: Pensacola
      Atlanta: Atlanta
      Phelps: Porter
      Balch: Porter
    counters: {Farragut: 2, Benham: 1}
  TF 17:
    side: allies
    mission: strike
    ships:
      Yorktown: {class: Yorktown, full_loads: 3, air: {F4F-4: 2, SBD-3: 4, TBD-1: 2}}
      Saratoga: {class: Lexington, present: false, full_loads: 3, replacements: true, air: {F4F-4: 5, SBD-3: 5, TBF-1: 2}}
      Lexington: {class: Lexington, present: false, full_loads: 3, air: {F4F-3: 2, SBD-3: 3, SBD-2: 1, TBD-1: 2}}
      Astoria: New Orleans
      Portland: Portland
      Salt Lake City: {class: Pensacola, present: false}
      Chicago: {class: Northampton, present: false}
  Midway:
    side: allies
    mission: airfield
    start: 1416
    ships:
      Midway:
        class: Atoll
        attack_modifier: {value: 5, low: 0, high: 6, basis: assumed, source: "Its 52 sorties of 4 June 1942 scored no hit"}
        air: {F2A-3: 2, SB2U-3: 1}
  Submarines 1: {side: allies, mission: patrol, station: {value: 1215, low: 1114, high: 1315}, counters: {Fleet boat: 1}}
  Submarines 2: {side: allies, mission: patrol, station: {value: 1317, low: 1217, high: 1417}, counters: {Fleet boat: 1}}
  US Dummy Force: {side: allies, mission: decoy, poses_as: carriers}
  US Dummy Block: {side: allies, mission: decoy}

options:
  saratoga:
    label: with Saratoga
    description: Saratoga sails with Yorktown's force, with her printed air group and no further escorts.
    parameters:
      ship.Saratoga.present: {value: true, <<: &variant {basis: assumed, source: "mcsim's what-if"}}
  no-saratoga:
    label: without Saratoga
    instead_of: with Saratoga
    description: Saratoga takes no part.
    parameters:
      ship.Saratoga.present: {value: false, <<: *variant}
  zuikaku:
    label: with Zuikaku
    description: Zuikaku sails with Nagumo, with her printed air group.
    parameters:
      ship.Zuikaku.present: {value: true, <<: *variant}
  no-yorktown:
    label: without Yorktown
    description: Yorktown is not repaired in time. Her escorts still sail.
    parameters:
      ship.Yorktown.present: {value: false, <<: *variant}
  no-hornet-penalty:
    label: no penalty for Hornet
    description: Hornet's air units attack without their +1.
    parameters:
      ship.Hornet.attack_modifier: {value: 0, <<: *variant}
