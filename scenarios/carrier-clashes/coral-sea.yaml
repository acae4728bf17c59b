title: The Coral Sea (mcsim's reconstruction)
label: Coral Sea
description: >-
  From dawn on 7 May 1942. A convoy makes for Port Moresby by the Jomard Passage, with Shoho close by, while
  Takagi and Fletcher search for each other. The booklet does not print this battle: it is built from the historical record.
caveat: No booklet in hand prints this scenario. It is mcsim's reconstruction, from second-hand sources.
game: carrier-clashes

history:
  battle: Battle of the Coral Sea, from 7 May 1942
  source: >-
    The Office of Naval Intelligence's Combat Narrative of 1943 and Bates's analysis of 1947, both second-hand through
    github.com/amitpeercoder/FlagPlot, and Wikipedia, "Battle of the Coral Sea", read in a mirror.
  calibration: true
  note: >-
    Hit and loss rates and the rules for breaking off were set with this battle in view, and so was this set-up. The US 66 is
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
  "map.*": &grid {basis: inferred, source: "The place's position, on a grid of 60 nm whose hex 0101 lies at 3 S, 145 E"}
  "ship.*.class": &record {basis: sourced, source: "Orders of battle of 7 May 1942, second-hand, from github.com/amitpeercoder/FlagPlot"}
  "ship.*.force": *record
  "date": *record
  "ship.*": {basis: inferred, source: "As for her or her sister in the Battle of Midway scenarios"}
  "air.*": {basis: inferred, source: "The aircraft of 7 May 1942, known second-hand, at nine a unit"}
  "counters.*": {basis: inferred, source: "The ships of the historical record, at two or three destroyers a counter"}
  "aircraft.*.size": {basis: inferred, source: "As for the other types"}
  "aircraft.*.radius_nm": {basis: assumed, source: "mcsim's ratings", spread: 30}
  "class.*.scout_nm": {basis: assumed, source: "mcsim's ratings", spread: 60}
  "aircraft.*": &ratings {basis: assumed, source: "mcsim's ratings", spread: 1}
  "class.*": *ratings
  "*": {basis: assumed, source: "mcsim's reconstruction"}

scoring:
  moresby_captured: {description: Points to Japan for taking Port Moresby, fact: port_moresby_captured, to: japan}
  moresby_held: {description: Points to the Allies for keeping it, fact: not port_moresby_captured, to: allies}

parameters:
  date: 1942-05-07
  turns: {value: 10, low: 8, high: 12}
  map.columns: 22
  map.rows: 18
  map.objective: "0407"
  map.objective_name: Port Moresby
  map.land:
    source: Made with Natural Earth, whose coastlines are in the public domain
    value: >-
      0102-0105, 0203-0205, 0304-0307, 0404, 0406-0407, 0507-0508, 0607-0608, 0708,
      0603, 0704, 0803, 0903, 1203, 1304-1305, 1807, 1907, 2008,
      0113-0118, 0215-0218, 0317-0318, 0417-0418, 0518
  side.japan.home_edge: north
  side.allies.home_edge: south
  weather.fronts: {value: 4, low: 2, high: 6, source: "As thick as at Midway, on a map of under half the size"}
  invasion.defense: {value: 16, low: 12, high: 20, source: "Between Midway's in the two plans"}
  class.Maru.knots: {value: 8, low: 6, high: 8, basis: sourced, source: "The convoy made 6.5 to 8 knots (second-hand)"}
  doctrine.allies.search_units: {value: 2, low: 1, high: 2, source: &all_round "The enemy's carriers may lie in any direction"}
  doctrine.allies.search_arcs: {value: 6, low: 3, high: 6, source: *all_round}
  doctrine.japan.priority.oilers: {value: 4, low: 0, high: 9, source: "Neosho was taken for a carrier"}
  vp.moresby_captured: &moresby {value: 25, low: 10, high: 50, source: "As in mcsim's Coral Sea for Scratch One Flat Top"}
  vp.moresby_held: *moresby

aircraft:
  G4M1: &betty {size: 9, role: torpedo, radius_nm: 600, air_attack: 2, toughness: -1, strength: 9, accuracy: 6, dice: 3}
  G3M2: {<<: *betty, role: level, strength: 3, accuracy: 4}
  A6M2 (land): {size: 9, role: fighter, radius_nm: 540, air_attack: 6, toughness: 0}
  P-39: {size: 9, role: fighter, radius_nm: 180, air_attack: 3, toughness: 1}
  A-24: {size: 9, role: dive, radius_nm: 240, air_attack: 2, toughness: 0, strength: 2, accuracy: 6, dice: 3, light_load: true}

classes:
  Aoba: {type: CA, knots: 33, endurance: 26, hull: 7, aa: 2, guns: 4, agility: 1, torpedoes: true, scouts: 1, scout_nm: 180}
  Tenryu: {type: CL, knots: 33, endurance: 22, hull: 4, aa: 1, guns: 2, agility: 2, torpedoes: true}
  Mutsuki: {type: DD, knots: 33, endurance: 20, hull: 4, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 3}
  Lone destroyer: {type: DD, knots: 35, endurance: 20, hull: 2, aa: 1, guns: 1, agility: 4, torpedoes: true}
  County: {type: CA, knots: 31, endurance: 28, hull: 7, aa: 2, guns: 5, agility: 1, torpedoes: true}
  Leander: {type: CL, knots: 32, endurance: 24, hull: 5, aa: 2, guns: 3, agility: 2, torpedoes: true}
  Oiler: {type: AO, knots: 16, endurance: 60, hull: 5, aa: 1, agility: -1, merchant: true}
  Major base: &base
    {type: BASE, knots: {value: 0, spread: 0}, endurance: 99, hull: 100, deck: {value: 18, spread: 6}, aa: {value: 20, spread: 10},
     scouts: 2, scout_nm: 600}
  Airfield: {<<: *base, aa: {value: 10, spread: 5}, scouts: {value: 0, spread: 0}}
  Flying-boat base: &water {<<: *base, aa: {value: 5, spread: 5}, runway: false}
  Floatplane base: {<<: *water, scouts: 3, scout_nm: 240}

forces:
  Takagi:
    side: japan
    mission: strike
    start: {value: 1611, low: 1512, high: 1510, basis: inferred, source: "13.2 S, 158.1 E at 0600, in Bates's analysis"}
    station: {value: 1310, low: 1411, high: 1309}
    endurance_used: &fuel {value: 6, spread: 3}
    ships:
      Shokaku: {class: Shokaku, strike_units: 5, strike_bombers: 3, air: {A6M2: 2, D3A1: 2, B5N2: 2}}
      Zuikaku: {class: Shokaku, strike_units: 5, strike_bombers: 3, air: {A6M2: 2, D3A1: 3, B5N2: 2}}
      Myoko: Myoko
      Haguro: Myoko
    counters: {Shiratsuyu: 2, Fubuki: 1}
  Goto:
    side: japan
    mission: strike
    detached: true
    start: &louisiades {value: 1008, low: 1007, high: 1108, source: "No dawn fix was found. B-17s saw a carrier and transports in 1008 at 0748"}
    station: {value: 1008, low: 1108, high: "0909"}
    endurance_used: *fuel
    ships:
      Shoho: {class: Zuiho, strike_units: 2, strike_bombers: 1, air: {A6M2 (5F): 1, B5N2 (8T): 1}}
      Aoba: Aoba
      Kako: Aoba
      Kinugasa: Aoba
      Furutaka: Aoba
      Sazanami: Lone destroyer
  Convoy:
    side: japan
    mission: land
    start: *louisiades
    route: {value: "0909", basis: inferred, source: "The Jomard Passage, by which the convoy was to pass the Louisiades"}
    foreknown: {value: true, low: false, high: true, source: "Recalled: the Allies knew the plan from signals"}
    ships: {Yubari: Tenryu, Tsugaru: Lone destroyer}
    counters: {Maru: {value: 11, low: 5, high: 12, source: "Sources give 5 to 12 transports"}, Mutsuki: 2}
  Marumo:
    side: japan
    mission: screen
    start: {value: "0909", low: 1008, high: 1009}
    station: {value: "0908", low: "0907", high: 1008}
    ships: {Tenryu: Tenryu, Tatsuta: Tenryu, Kamikawa Maru: Kamikawa Maru}
  Rabaul:
    side: japan
    mission: airfield
    start: {value: "0902", <<: *grid}
    raids: Port Moresby
    ships:
      Rabaul:
        class: Major base
        attack_modifier: &from_land {value: 3, low: 0, high: 6, basis: assumed, source: "Land-based bombers hit no ship at the Coral Sea"}
        air: {A6M2 (land): 1, G4M1: 2, G3M2: 3}
  Lae: {side: japan, mission: airfield, start: {value: "0305", <<: *grid}, ships: {Lae: {class: Airfield, air: {A6M2 (land): 1}}}}
  Tulagi: {side: japan, mission: airfield, start: {value: 1807, <<: *grid}, ships: {Tulagi: Flying-boat base}}
  Deboyne: {side: japan, mission: airfield, start: {value: "0909", <<: *grid}, ships: {Deboyne: Floatplane base}}

  TF 17:
    side: allies
    mission: strike
    start: &fletcher {value: 1211, low: 1111, high: 1311, basis: inferred, source: "13.4 S, 154.8 E at 0600, in ONI's narrative"}
    station: {value: 1111, low: 1212, high: 1010}
    endurance_used: {value: 2, spread: 2}
    ships:
      Yorktown: {class: Yorktown, full_loads: 3, air: &group {F4F-3: 2, SBD-3: 4, TBD-1: 1}}
      Lexington: {class: Lexington, full_loads: 3, air: *group}
      Minneapolis: New Orleans
      New Orleans: New Orleans
      Astoria: New Orleans
      Chester: Northampton
      Portland: Portland
    counters: {Farragut: 2, Mahan/Sims: 2}
  Crace:
    side: allies
    mission: screen
    start: *fletcher
    station: {value: "0810", low: "0710", high: "0910", source: "Crace was sent to bar the Jomard Passage, and was attacked in 0910"}
    ships: {Australia: County, Chicago: Northampton, Hobart: Leander}
    counters: {Mahan: 1}
  Fuelling Group:
    side: allies
    mission: screen
    start: {value: 1614, basis: inferred, source: "16.0 S, 158.0 E at about 0800, in ONI and Bates"}
    ships: {Neosho: Oiler, Sims: Lone destroyer}
  Port Moresby:
    side: allies
    mission: airfield
    start: {value: "0407", <<: *grid}
    ships:
      Port Moresby:
        class: Major base
        attack_modifier: *from_land
        air:
          P-39: {value: 3, low: 1, high: 5, <<: &ready {basis: assumed, source: "The record gives aircraft on hand; about half are taken to be fit"}}
          A-24: {value: 1, low: 0, high: 2, <<: *ready}
  Townsville:
    side: allies
    mission: airfield
    start: {value: "0317", <<: *grid}
    ships: {Townsville: {class: Major base, attack_modifier: *from_land, air: {B-17E: 2}}}

options:
  as-fought:
    label: as fought
    description: >-
      The convoy waits on the carrier battle. Fletcher leaves on losing a carrier, and Takagi when he has
      few aircraft left.
    historical: true
    parameters:
      doctrine.allies.reserve: &all_out {value: 0, low: 0, high: 0.25, basis: inferred, source: "Each side sent its full strike at the wrong target on 7 May"}
      doctrine.japan.reserve: *all_out
      doctrine.allies.units_per_ship: {value: 3, low: 2, high: 3, basis: inferred, source: "Each US strike attacked one carrier"}
      doctrine.allies.withdraw_at: {value: 0.5, basis: inferred, source: "Fletcher retired with both carriers hurt, before Lexington was abandoned"}
      doctrine.allies.spent_by_night: {value: 0.5, low: 0.3, high: 0.6, source: "Heavy fighter losses were among Fletcher's reasons"}
      doctrine.japan.spent_by_night: {value: 0.5, low: 0.4, high: 0.7, source: "Takagi left with 36 aircraft fit of 121"}
      doctrine.japan.hold_off: {value: 10, low: 8, high: 11, source: "Inoue turned the convoy north on 7 May, to await the carrier battle"}
