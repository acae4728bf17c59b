title: Midway
label: US warned
description: >-
  Expansion Kit 2, from dawn on 4 June 1942. The kit's map, order-of-battle sheets and Random Scenario Generator
  were not to hand: the set-up is built from the historical record, and options stand in for the generator.
game: flat-top

history:
  battle: Battle of Midway, June 1942
  source: >-
    Wikipedia, "Battle of Midway", read in a mirror, and the research notes of github.com/amitpeercoder/FlagPlot
    and github.com/Chimerade/midway. All are second-hand.
  calibration: true
  note: >-
    Hit boxes, AA, critical hits and damage control were set with this battle and the Coral Sea in view. Japan's
    aircraft are carrier aircraft, 21 of them Zeros bound for the island. The US figure includes the island's.
  outcome:
    japan_carriers_lost: 4
    allies_carriers_lost: 1
    midway_captured: false
    japan_carrier_aircraft_lost: 248
    allies_aircraft_lost: 150
  fates: {Akagi: sunk, Kaga: sunk, Hiryu: sunk, Soryu: sunk, Mikuma: sunk, Yorktown: sunk}

provenance:
  "vp.draw_band": &levels {basis: inferred, source: "Kit 2 prints no levels of victory, but scores ships and aircraft as Kit 1 does"}
  "vp.level.*": *levels
  "vp.*": &kit {basis: printed, source: "Expansion Kit 2"}
  "landing.by_night": *kit
  "force.*.may_fall": *kit
  "force.*.garrison_floor": *kit
  "force.*.joins_carriers": *kit
  "air.*": {basis: inferred, source: "The air groups of June 1942, known second-hand, at four aircraft a factor"}
  "counters.*": {basis: inferred, source: "The destroyers of the historical record, in pairs"}
  "*": {basis: assumed, source: "mcsim's set-up, from the historical record"}

scoring:
  midway_captured: {description: Points to Japan for control of Midway, fact: midway_captured, to: japan}
  midway_held: {description: Points to the Allies for control of Midway, fact: midway_held, to: allies}
  kure_captured: {description: Points to Japan for control of Kure, fact: kure_captured, to: japan}
  kure_held: {description: Points to the Allies for control of Kure, fact: kure_held, to: allies}
  bonus_sunk: {description: Further points for sinking a ship, ships: [sunk]}
  bonus_damaged: {description: Further points for damaging a ship that stays afloat, ships: [damaged, crippled]}

parameters:
  start: 1942-06-04 04:00
  hours: {value: 88, spread: 12}
  map.objective: &midway {value: 24H, <<: &placed {basis: inferred, source: "The atolls anchor the map, and all else is placed from them"}}
  map.objective_name: Midway
  map.anchorage: &kure {value: 23H, <<: *placed}
  map.anchorage_name: Kure
  side.japan.home_edge: west
  side.allies.home_edge: east
  daylight.dawn: {value: 4, low: 4, high: 6}
  daylight.dusk: {value: 20, low: 18, high: 20}
  weather.markers: 6z, 9A, 12B, 15C, 18C, 21B, 24A, 27z, 30y
  landing.by_night: false
  doctrine.allies.stand_off: {value: 4, low: 4, high: 5, source: "The Devastator's radius"}
  doctrine.japan.first_search: {value: 2, low: 0, high: 3, source: "Recalled: Nagumo struck the island at 0430, and had his first report at about 0730"}
  vp.draw_band: 15
  vp.level.marginal: 16
  vp.level.tactical: 31
  vp.level.decisive: 51
  vp.midway_captured: 50
  vp.midway_held: 50
  vp.kure_captured: 5
  vp.kure_held: 5
  vp.bonus_sunk.Yamato: 10
  vp.bonus_damaged.Yamato: 5

forces:
  Nagumo:
    <<: &japan {side: japan, fuel_used: {value: 10, spread: 5}, foreknown: true}
    mission: strike
    start: &nagumo_start {value: 20D, low: 19D, high: 21E}
    station: &nagumo_station {value: 21E, low: 20D, high: 22F}
    raids: Midway
    ships:
      Akagi: {class: Akagi, air: {Zero: 5, Val: 4, Kate: 3, Kate (ST): 2}}
      Kaga: {class: Kaga, air: {Zero: 5, Val: 5, Kate: 5, Kate (ST): 2}}
      Hiryu: {class: Soryu, air: {Zero: 5, Val: 5, Kate: 3, Kate (ST): 1}}
      Soryu: {class: Soryu, air: {Zero: 5, Val: 4, Kate: 3, Kate (ST): 1, Judy: 1}}
      Haruna: {class: Kongo, air: {Dave: 1}}
      Kirishima: Kongo
      Tone: {class: Tone, air: {Jake: 1}}
      Chikuma: {class: Tone, air: {Jake: 1}}
      Nagara: Nagara
    counters: {Japanese DD pair: 6}
  Main Body:
    <<: *japan
    mission: screen
    foreknown: {value: true, low: false, high: true, source: "Recalled: US intelligence had not placed the Main Body"}
    start: {value: 8B, low: 6B, high: 10C}
    station: {value: 18E, low: 15D, high: 20F}
    ships: {Yamato: Yamato, Nagato: Nagato, Mutsu: Nagato, Hosho: {class: Hosho, air: {Jean (ST): 2}}, Sendai: Nagara}
    counters: {Japanese DD pair: 4}
  Kondo:
    <<: *japan
    mission: bombard
    stays: {value: true, low: false, high: true, source: "Kondo might support the landing by day, or raid by night"}
    start: {value: 12I, low: 10I, high: 14I}
    station: *midway
    ships:
      Zuiho: {class: Zuiho, air: {Zero: 2, Claude: 1, Kate: 2, Kate (ST): 1}}
      Kongo: Kongo
      Hiei: Kongo
      Atago: Takao
      Chokai: Takao
      Myoko: Myoko
      Haguro: Myoko
      Yura: Nagara
    counters: {Japanese DD pair: 4}
  Kurita:
    <<: *japan
    mission: bombard
    start: {value: 13J, low: 11J, high: 15I}
    station: *midway
    ships: {Kumano: Mogami, Suzuya: Mogami, Mikuma: Mogami, Mogami: Mogami}
    counters: {Japanese DD pair: 1}
  Convoy:
    <<: *japan
    mission: land
    start: &convoy_start {value: 12K, low: 10K, high: 14K}
    station: *midway
    ships: {Jintsu: Nagara}
    counters: {Maru: {value: 12, source: "The convoy had 12 to 16 transports"}, Japanese DD pair: 5}
  Seaplane Group:
    <<: *japan
    mission: tend
    start: {value: 12J, low: 10J, high: 14J}
    station: *kure
    ships:
      Chitose: {class: Chitose, air: {Pete: 4, Jake: 1}}
      Kamikawa Maru: {class: Kamikawa Maru, air: {Pete: 2, Jake: 1}}
    counters: {Japanese DD: 1}
  North Cordon: {side: japan, mission: patrol, start: {value: 38J, low: 40K, high: 35H}, station: {value: 29F, low: 31G, high: 27E}, counters: {I-boat: 1}}
  Midway Patrol: {side: japan, mission: patrol, start: {value: 25H, low: 26H, high: 24G}, counters: {I-boat: 1}}
  Kure Seaplane Base: {side: japan, mission: garrison, start: *kure, ships: {Kure Seaplane Base: Seaplane base}}

  TF 16:
    <<: &point_luck
      side: allies
      mission: strike
      start: {value: 26C, low: 27C, high: 25C}
      station: {value: 26D, low: 27D, high: 25D}
      fuel_used: {value: 5, spread: 5}
    ships:
      Enterprise: {class: Yorktown, air: &group {Wildcat: 7, Dauntless (SD): 4, Dauntless: 5, Devastator: 4}}
      Hornet: {class: Yorktown, air: *group}
      New Orleans: US heavy cruiser
      Minneapolis: US heavy cruiser
      Vincennes: US heavy cruiser
      Northampton: US heavy cruiser
      Pensacola: US heavy cruiser
      Atlanta: Atlanta
    counters: {US DD pair: 4, US DD: 1}
  TF 17:
    <<: *point_luck
    ships:
      Yorktown: {class: Yorktown, air: {Wildcat: 6, Dauntless (SD): 4, Dauntless: 5, Devastator: 3}}
      Astoria: US heavy cruiser
      Portland: US heavy cruiser
    counters: {US DD pair: 2, US DD: 1}
  Oilers: {side: allies, mission: screen, start: {value: 35E, low: 37F, high: 33E}, ships: {Cimarron: Oiler, Platte: Oiler}, counters: {US DD pair: 1}}
  US SS 1: {side: allies, mission: patrol, start: {value: 21E, low: 22F, high: 20D}, counters: {US submarine: 1}}
  US SS 2: {side: allies, mission: patrol, start: {value: 21H, low: 22H, high: 20H}, counters: {US submarine: 1}}
  US SS 3: {side: allies, mission: patrol, start: {value: 22J, low: 23I, high: 21K}, counters: {US submarine: 1}}
  Midway:
    side: allies
    mission: airfield
    start: *midway
    joins_carriers: true
    may_fall: true
    garrison: {value: 26, low: 15, high: 36, source: "3,632 men, where about 5,000 Japanese make 36"}
    garrison_floor: 3
    ships:
      Midway: {class: Atoll, air: {Buffalo: 5, Wildcat (land): 2, Dauntless (land): 5, Vindicator: 3, Avenger (land): 2, Marauder: 1, Fortress: 4, Catalina: 8}}
  Kure: {side: allies, mission: airfield, start: *kure, may_fall: true, garrison: 0, garrison_floor: 1, ships: {Kure: Islet}}

options:
  as-fought:
    label: as fought
    description: >-
      The optional rules that match 1942. Few bombers are spared to search, and Yamamoto gives up only when all four
      of Nagumo's carriers are out of action.
    historical: true
    parameters:
      optional.reallocation: &matches {value: true, basis: printed, source: "An optional rule of Expansion Kit 2"}
      optional.radar: *matches
      optional.refuel_under_way: *matches
      doctrine.allies.search_units: {value: 1, low: 1, high: 2, source: "Recalled: ten of Yorktown's dive bombers searched"}
      doctrine.allies.clears_decks: {value: true, low: false, high: true, basis: assumed, source: "Recalled: Yorktown waved her bombers away before the raid"}
      doctrine.allies.strike_range: {value: 5, low: 4, high: 6, basis: inferred, source: "US strikes of 1942 were launched at 150 to 210 nm"}
      doctrine.japan.search_units: {value: 0, low: 0, high: 1, source: "Recalled: two of Nagumo's carrier aircraft searched"}
      doctrine.japan.withdraw_at: {value: 0.8, low: 0.6, high: 0.8, basis: inferred, source: "Yamamoto cancelled the landing with all four fleet carriers lost"}
      doctrine.japan.spent_at: {value: 0.9, low: 0.8, high: 1, basis: inferred, source: "Hiryu fought on alone"}
      doctrine.japan.needs_landing: {value: true, low: false, high: true, source: "The fleet went home when the landing was cancelled"}
  japan-full-air:
    description: Nagumo's carriers sail with full air groups.
    parameters: &japan_full
      draw.full_air.japan: 6
      air.Akagi.Zero: {value: 6, <<: &variant {basis: assumed, source: "mcsim's stand-in for the Random Scenario Generator", spread: 1}}
      air.Akagi.Val: {value: 5, <<: *variant}
      air.Akagi.Kate: {value: 5, <<: *variant}
      air.Kaga.Zero: {value: 6, <<: *variant}
      air.Kaga.Val: {value: 7, <<: *variant}
      air.Hiryu.Kate: {value: 4, <<: *variant}
      air.Soryu.Val: {value: 5, <<: *variant}
      air.Soryu.Kate: {value: 4, <<: *variant}
  allies-full-air:
    description: The US carriers sail with full air groups.
    parameters:
      draw.full_air.allies: 6
      air.Enterprise.Wildcat: {value: 9, <<: *variant}
      air.Hornet.Wildcat: {value: 9, <<: *variant}
      air.Yorktown.Wildcat: {value: 9, <<: *variant}
      air.Yorktown.Devastator: {value: 4, <<: *variant}
  zuikaku:
    label: with Zuikaku
    description: Zuikaku sails in company with Nagumo.
    forces:
      Zuikaku Group: &zuikaku
        <<: &with_nagumo {side: japan, mission: strike, start: *nagumo_start, station: *nagumo_station, fuel_used: {value: 10, spread: 5}, raids: Midway, chance: 6}
        ships: {Zuikaku: {class: Shokaku, air: &crane {Zero: 6, Val: 5, Kate: 3, Kate (ST): 2}}}
        counters: {Japanese DD pair: 1}
  shokaku:
    label: with Shokaku
    description: Shokaku, undamaged at the Coral Sea, sails in company with Nagumo.
    forces:
      Shokaku Group: &shokaku {<<: *with_nagumo, ships: {Shokaku: {class: Shokaku, air: *crane}}, counters: {Japanese DD pair: 1}}
  aleutian-carriers:
    label: with Junyo and Ryujo
    description: Junyo and Ryujo come to Midway instead of the Aleutians.
    forces:
      Kakuta: &kakuta
        <<: *with_nagumo
        ships:
          Junyo: {class: Junyo, air: {Zero: 5, Val: 4}}
          Ryujo: {class: Ryujo, air: {Zero: 3, Kate: 3, Kate (ST): 2}}
          Takao: Takao
          Maya: Takao
        counters: {Japanese DD pair: 1}
  saratoga:
    label: with Saratoga
    description: Saratoga reaches Point Luck in time.
    forces:
      TF 11: &saratoga
        <<: *point_luck
        chance: 6
        ships: {Saratoga: {class: Lexington, air: *group}, Chester: US heavy cruiser, San Diego: Atlanta}
        counters: {US DD pair: 2}
  lexington:
    label: with Lexington
    description: Lexington, not sunk at the Coral Sea, joins the fleet at Point Luck with an air group like Enterprise's.
    forces:
      Lexington Group:
        <<: *point_luck
        ships: {Lexington: {class: Lexington, air: *group}, Chicago: US heavy cruiser, Salt Lake City: US heavy cruiser}
        counters: {US DD pair: 2}
  no-yorktown:
    label: without Yorktown
    description: Yorktown is not repaired in time, and her force stays at home.
    parameters:
      force.TF 17.chance: 0
      ship.Yorktown.present: false
  early-search:
    label: Japan searching early
    description: Japan's searches report on the first turn, before Nagumo has committed aircraft against the island.
    parameters: {doctrine.japan.first_search: 0}
  tone-on-time:
    label: Tone's scout on time
    description: >-
      Each search that Nagumo makes for a US carrier force up to 08:00 on 4 June finds it, and is reported at once and
      rightly. His searches still begin at 06:00, after the strike on the island has gone. The real delay of half an hour
      is finer than the game's two-hour turn, so this is more than a punctual scout could have promised.
    forced:
      tone_finds: &tone {roll: search, outcome: finds, unit: Nagumo, target: "TF 16, TF 17", until: "06:00"}
      tone_reports: {<<: *tone, roll: report, outcome: prompt}
      tone_sees_carriers: {<<: *tone, roll: identification, outcome: right}
  hornet-finds:
    label: Hornet's strike on target
    description: >-
      Every wave with Hornet's aircraft in it that reaches its hex before noon on 4 June finds its target. In the game
      she finds her way as often as any carrier, so this only removes that chance of failing.
    forced:
      hornet_finds: {roll: strike, outcome: arrives, unit: Hornet, until: "10:00"}
  working-torpedoes:
    label: with working torpedoes
    description: >-
      US torpedoes, from aircraft, submarines and destroyers, use the Japanese heading of the hit table, and US
      submarines lose their penalty. The aircraft's chances of getting through are unchanged.
    parameters:
      heading.ship_us_torpedo: {value: 1 2 3 4 5 8, source: "As the Japanese heading"}
      modifier.us_submarine: {value: 0, source: "As Japan's"}
  no-warning:
    label: US unwarned
    instead_of: US warned
    description: >-
      The US knows nothing of the plan. Its fleet and oilers enter from the east edge 52 hours in, and its submarines
      at 28, and the battle lasts 160 hours so that they can arrive. The game has no alarm, so these times are fixed.
      The island, its aircraft, the ships and every other rule stay as they are.
    parameters:
      hours: {value: 160, spread: 12}
      force.*.foreknown: false
    forces:
      TF 16: &pearl_harbor
        start: &east_edge {value: 40L, low: 40J, high: 40O}
        station: {value: 29H, low: 28G, high: 30I}
        enters: {value: 52, spread: 12, source: "The 36 hours of Carrier Clashes' Japanese Plan, and 320 nm more to this map's edge"}
      TF 17: *pearl_harbor
      Oilers: {<<: *pearl_harbor, station: {value: 35J, low: 37K, high: 33I}}
      US SS 1: &boats {start: *east_edge, station: {value: 22F, low: 21E, high: 23G}, enters: {value: 28, spread: 12}}
      US SS 2: {<<: *boats, station: {value: 22H, low: 21H, high: 23H}}
      US SS 3: {<<: *boats, station: {value: 23I, low: 22J, high: 24I}}
  late-saratoga:
    label: with Saratoga
    description: Saratoga sails from Pearl Harbor, at the hour that the fleet does under no-warning.
    forces:
      TF 11: {<<: [*pearl_harbor, *saratoga]}
  kure-garrison:
    description: Two points of Midway's garrison hold Kure, and a transport is sent to clear it.
    parameters: {force.Midway.garrison: 24, force.Kure.garrison: 2, counters.Convoy.Maru: 10}
    forces:
      Kure Convoy: {<<: *japan, mission: land, start: *convoy_start, station: *kure, counters: {Maru: 2}}
  random:
    description: >-
      Each battle draws its own variant. On a die each: full air groups for either side (1-3), Zuikaku (1-3),
      Shokaku, the Aleutian carriers and Saratoga (1-2), and Yorktown (1-5).
    parameters:
      <<: *japan_full
      air.Enterprise.Wildcat: {value: 9, <<: *variant}
      air.Hornet.Wildcat: {value: 9, <<: *variant}
      air.Yorktown.Wildcat: {value: 9, <<: *variant}
      air.Yorktown.Devastator: {value: 4, <<: *variant}
      ship.Akagi.drawn_fighters: 1
      ship.Akagi.drawn_dive: 1
      ship.Akagi.drawn_torpedo: 2
      ship.Kaga.drawn_fighters: 1
      ship.Kaga.drawn_dive: 2
      ship.Hiryu.drawn_torpedo: 1
      ship.Soryu.drawn_dive: 1
      ship.Soryu.drawn_torpedo: 1
      ship.Enterprise.drawn_fighters: 2
      ship.Hornet.drawn_fighters: 2
      ship.Yorktown.drawn_fighters: 3
      ship.Yorktown.drawn_torpedo: 1
      draw.full_air.japan: 3
      draw.full_air.allies: 3
      force.TF 17.chance: 5
    forces:
      Zuikaku Group: {<<: *zuikaku, chance: 3}
      Shokaku Group: {<<: *shokaku, chance: 2}
      Kakuta: {<<: *kakuta, chance: 2}
      TF 11: {<<: *saratoga, chance: 2}
