title: The Coral Sea (mcsim's reconstruction)
label: Coral Sea
description: >-
  From dawn on 7 May 1942. A convoy makes for Port Moresby by the Jomard Passage, with Shoho close by, while
  Takagi and Fletcher search for each other. Neither kit prints this battle: it is built from the historical record.
caveat: No booklet in hand prints this scenario. It is mcsim's reconstruction, from second-hand sources.
game: flat-top

history:
  battle: Battle of the Coral Sea, from 7 May 1942
  source: >-
    The Office of Naval Intelligence's Combat Narrative of 1943 and Bates's analysis of 1947, both second-hand through
    github.com/amitpeercoder/FlagPlot, and Wikipedia, "Battle of the Coral Sea", read in a mirror.
  calibration: true
  note: >-
    Hit boxes, AA and the rules for breaking off were set with this battle in view, and so was this set-up. The US 66 is
    ONI's count; Bates has 81 with write-offs. Japan's 92 is Bates's, and others give 69 to 97. The raid on Tulagi is left out.
  outcome:
    japan_carriers_lost: 1
    japan_fleet_carriers_lost: 0
    allies_carriers_lost: 1
    port_moresby_captured: false
    japan_carrier_aircraft_lost: 92
    allies_carrier_aircraft_lost: 66
  fates: {Shoho: sunk, Lexington: sunk, Neosho: sunk, Sims: sunk, Zuikaku: unharmed, Yorktown: damaged}

provenance:
  "map.*": &grid {basis: inferred, source: "The place's position, on the grid of Expansion Kit 1 carried on to the south"}
  "ship.*": &record {basis: sourced, source: "Orders of battle of 7 May 1942, second-hand, from github.com/amitpeercoder/FlagPlot"}
  "start": *record
  "air.*": {basis: inferred, source: "The aircraft of 7 May 1942, known second-hand, at four a factor"}
  "counters.*": {basis: inferred, source: "The ships of the historical record, with destroyers in pairs"}
  "vp.draw_band": &levels {basis: inferred, source: "As in Expansion Kit 1"}
  "vp.level.*": *levels
  "*": {basis: assumed, source: "mcsim's reconstruction"}

scoring:
  moresby_captured: {description: Points to Japan for taking Port Moresby, fact: port_moresby_captured, to: japan}
  moresby_held: {description: Points to the Allies for keeping it, fact: not port_moresby_captured, to: allies}

parameters:
  start: 1942-05-07 06:00
  hours: {value: 108, spread: 12}
  map.columns: 26
  map.rows: 26
  map.row_letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
  map.objective: 1J
  map.objective_name: Port Moresby
  map.land:
    source: Made with Natural Earth, whose coastlines are in the public domain
    value: >-
      1E, 1G-1J, 2G-2J, 3I-3K, 4I-4J, 5J-5K, 6K, 7J, 3D, 4C-4D, 5D, 6C-6D, 7D, 8B-8C, 9B-9C, 11A-11B,
      14C-14D, 15E, 17F, 18E, 18G, 19H, 21G, 22G, 24H, 25I, 23J, 26K, 1Z, 2Z
  side.japan.home_edge: north
  side.allies.home_edge: south
  weather.markers:
    {value: "10O, 13P, 16Q, 19S", low: "10M, 13N, 16O, 19Q", high: "10Q, 13R, 16S, 19U",
     source: "A band of cloud hid the US carriers on 7 May; its position was not found"}
  landing.by_night: {value: false, basis: inferred, source: "As at Midway in Expansion Kit 2"}
  class.Maru.knots: {value: 8, low: 6, high: 8, basis: sourced, source: "The convoy made 6.5 to 8 knots (second-hand)"}
  doctrine.allies.least_strike: {value: 2, low: 1, high: 3, source: "All that Port Moresby has"}
  doctrine.allies.stand_off: {value: 4, low: 4, high: 5, source: "The Devastator's radius"}
  doctrine.japan.priority.oilers: {value: 4, low: 0, high: 9, source: "Neosho was taken for a carrier"}
  vp.moresby_captured: &moresby {value: 25, low: 10, high: 50, source: "Half of what Expansion Kit 2 gives for Midway"}
  vp.moresby_held: *moresby
  vp.draw_band: 15
  vp.level.marginal: 16
  vp.level.tactical: 31
  vp.level.decisive: 51

aircraft:
  Fortress (S): {size: 4, role: scout, air_row: wildcat, radius_nm: {value: 760, spread: 40}}

forces:
  Takagi:
    side: japan
    mission: strike
    start: {value: 20O, low: 19P, high: 19O, basis: inferred, source: "13.2 S, 158.1 E at 0600, in Bates's analysis"}
    station: {value: 16N, low: 17O, high: 15M}
    fuel_used: &fuel {value: 10, spread: 5}
    ships:
      Shokaku: {class: Shokaku, air: {Zero: 4, Val: 5, Kate: 3, Kate (ST): 2}}
      Zuikaku: {class: Shokaku, air: {Zero: 5, Val: 6, Kate: 3, Kate (ST): 2}}
      Myoko: Myoko
      Haguro: Myoko
    counters: {Japanese DD pair: 3}
  Goto:
    side: japan
    mission: strike
    detached: true
    start: &louisiades {value: 11J, low: 10K, high: 12J, source: "No dawn fix was found. B-17s saw a carrier and transports in 10K at 0748"}
    station: {value: 10K, low: 11J, high: 9L}
    fuel_used: *fuel
    ships:
      Shoho: {class: Zuiho, air: {Zero: 2, Claude: 1, Kate (ST): 2}}
      Aoba: Aoba
      Kako: Aoba
      Kinugasa: Aoba
      Furutaka: Aoba
      Sazanami: Japanese DD
  Convoy:
    side: japan
    mission: land
    start: *louisiades
    route: {value: "9L, 9M", basis: inferred, source: "The Jomard Passage, by which the convoy was to pass the Louisiades"}
    station: &port_moresby {value: 1J, <<: *grid}
    home: &rabaul {value: 9A, <<: *grid}
    foreknown: &known {value: true, low: false, high: true, source: "Recalled: the Allies knew the plan from signals"}
    unload_hours: {value: 4, low: 2, high: 12}
    ships: {Yubari: Tenryu, Tsugaru: Japanese DD}
    counters: {Maru: {value: 11, low: 5, high: 12, source: "Sources give 5 to 12 transports"}, Japanese DD pair: 3}
  Marumo:
    side: japan
    mission: screen
    start: {value: 10K, low: 9L, high: 10L}
    station: {value: 9K, low: 9J, high: 10K}
    ships: {Tenryu: Tenryu, Tatsuta: Tenryu, Kamikawa Maru: Kamikawa Maru}
  Rabaul:
    side: japan
    mission: airfield
    start: *rabaul
    raids: Port Moresby
    ships: {Rabaul: {class: Major base, air: {Zero (land): 3, Betty: 4, Nell: 6, Mavis: 1}}}
  Lae: {side: japan, mission: airfield, start: {value: 1E, <<: *grid}, ships: {Lae: {class: Airfield, air: {Zero (land): 2}}}}
  Shortland: {side: japan, mission: airfield, start: {value: 16E, <<: *grid}, ships: {Shortland: {class: Seaplane base, air: {Mavis: 1}}}}
  Tulagi: {side: japan, mission: airfield, start: {value: 23I, <<: *grid}, ships: {Tulagi: {class: Seaplane base, air: {Mavis: 1}}}}
  Deboyne: {side: japan, mission: airfield, start: {value: 10K, <<: *grid}, ships: {Deboyne: {class: Seaplane base, air: {Jake: 1, Pete: 2}}}}

  TF 17:
    side: allies
    mission: strike
    start: &fletcher {value: 14P, low: 13P, high: 15P, basis: inferred, source: "13.4 S, 154.8 E at 0600, in ONI's narrative; others put it a hex further west"}
    station: {value: 12O, low: 13Q, high: 11N}
    fuel_used: {value: 5, spread: 5}
    ships:
      Yorktown: {class: Yorktown, air: {Wildcat: 4, Dauntless (SD): 4, Dauntless: 5, Devastator: 2}}
      Lexington: {class: Lexington, air: {Wildcat: 5, Dauntless (SD): 4, Dauntless: 5, Devastator: 3}}
      Minneapolis: US heavy cruiser
      New Orleans: US heavy cruiser
      Astoria: US heavy cruiser
      Chester: US heavy cruiser
      Portland: US heavy cruiser
    counters: {US DD pair: 4}
  Crace:
    side: allies
    mission: screen
    start: *fletcher
    station: {value: 8M, low: 7M, high: 9N, source: "Crace was sent to bar the Jomard Passage, and was attacked in 8M"}
    ships: {Australia: County, Chicago: US heavy cruiser, Hobart: Leander}
    counters: {US DD pair: 1, US DD: 1}
  Fuelling Group:
    side: allies
    mission: screen
    start: {value: 19T, basis: inferred, source: "16.0 S, 158.0 E at about 0800, in ONI and Bates"}
    ships: {Neosho: Oiler, Sims: US DD}
  Port Moresby:
    side: allies
    mission: airfield
    start: *port_moresby
    may_fall: true
    garrison: {value: 20, low: 12, high: 30, source: "3,000 men in January, and no figure for May; Midway's is 26"}
    garrison_floor: 3
    ships:
      Port Moresby:
        class: Major base
        air:
          Airacobra: {value: 6, low: 3, high: 12, <<: &ready {basis: assumed, source: "The record gives aircraft on hand; about half are taken to be fit"}}
          Dauntless (land): {value: 2, low: 0, high: 5, <<: *ready}
          Fortress (S): {value: 1, low: 1, high: 2, basis: assumed, source: "B-17s found the convoy on 7 May"}
  Townsville:
    side: allies
    mission: airfield
    start: {value: 1Y, basis: inferred, source: "It lies just off the map, and stands for all the Australian fields"}
    ships: {Townsville: {class: Major base, air: {Fortress: 3}}}

options:
  as-fought:
    label: as fought
    description: >-
      The optional rules that match 1942. The convoy waits on the carrier battle, Fletcher leaves on losing a carrier,
      and Takagi when he has few aircraft left.
    historical: true
    parameters:
      optional.reallocation: &matches {value: true, basis: printed, source: "An optional rule of Expansion Kit 1"}
      optional.radar: *matches
      optional.refuel_under_way: *matches
      doctrine.allies.strike_range: {value: 5, low: 4, high: 6, basis: inferred, source: "US strikes of 1942 were launched at 150 to 210 nm"}
      doctrine.allies.clears_decks: {value: true, low: false, high: true, source: "Recalled: both carriers' bombers were away or aloft when the raid came"}
      doctrine.allies.reserve: &all_out {value: 0, low: 0, high: 0.25, basis: inferred, source: "Each side sent its full strike at the wrong target on 7 May"}
      doctrine.japan.reserve: *all_out
      doctrine.allies.withdraw_at: {value: 0.5, basis: inferred, source: "Fletcher retired with both carriers hurt, before Lexington was abandoned"}
      doctrine.allies.spent_by_night: {value: 0.5, low: 0.3, high: 0.6, source: "Heavy fighter losses were among Fletcher's reasons"}
      doctrine.japan.spent_by_night: {value: 0.5, low: 0.4, high: 0.7, source: "Takagi left with 36 aircraft fit of 121"}
      doctrine.japan.hold_off: {value: 14, low: 12, high: 16, source: "Inoue turned the convoy north on 7 May, to await the carrier battle"}
      doctrine.japan.needs_landing: {value: true, basis: inferred, source: "The convoy's return ended the operation"}
