# The example of an exit and a station. docs/war-at-sea.md explains each part.
game: war-at-sea
title: Cape Esperance, 11 October 1942 (mcsim's reconstruction)
label: Cape Esperance
description: >-
  Goto must get his cruisers off the south edge to shell Henderson Field. Scott lies across his path between Savo
  and the cape, and has surprise on his side. No booklet in hand prints this battle, and most of the cards are stand-ins.
caveat: No booklet in hand prints this scenario. It is mcsim's reconstruction, from second-hand sources.

history:
  battle: Battle of Cape Esperance, 11 to 12 October 1942
  source: Wikipedia, "Battle of Cape Esperance", read in a mirror, and pacific.valka.cz. Both are second-hand.
  calibration: true
  note: >-
    The set-up and as-fought were written with this battle in view. Two more Japanese destroyers, of the supply
    convoy, were sunk by aircraft the next day, and are left out.
  outcome: {japan_ships_lost: 2, allies_ships_lost: 1}
  fates: {Furutaka: sunk, Fubuki: sunk, Duncan: sunk, Aoba: crippled, Boise: crippled}

provenance:
  "class.USS Boise.*": {basis: sourced, source: "The fan card database was.tamgc.net, second-hand"}
  "class.*": {basis: assumed, source: "mcsim's card, by likeness to those of similar ships"}
  "*": {basis: assumed, source: "mcsim's reconstruction"}

scoring:
  through: {description: Points to Japan for a cruiser that leaves by the south edge, ships: [exited], to: owner}
  barred:
    description: Points to the Allies if no cruiser gets through
    fact: not (aoba_exited or furutaka_exited or kinugasa_exited)
    to: allies

parameters:
  turns: {value: 12, low: 10, high: 16}
  map.north: row_a
  map.islands: F-7, K-1, K-2, J-1
  darkness: {value: true, low: false}
  sets_up_first: japan
  surprise.side: japan
  initiative.first_turn: allies
  friendly_fire.side: allies
  exit_cost: {value: 1, low: 0, high: 2}
  doctrine.allies.priority.destroyers: {value: 3, low: 3, high: 10, source: "Scott is there to stop the cruisers"}

  vp.sunk.CA: {value: 15, spread: 3}
  vp.sunk.CL: {value: 13, spread: 3}
  vp.sunk.DD: {value: 7, spread: 2}
  vp.crippled: {value: 3, spread: 1}
  vp.through.CA: {value: 20, low: 10, high: 30}
  vp.barred: {value: 10, low: 0, high: 20}
  vp.draw_band: 4
  vp.level.marginal: 5
  vp.level.tactical: 15
  vp.level.decisive: 35

classes:
  USS Boise: {type: CL, points: 13, speed: 2, armor: 4, vital: 10, hull: 3, main: 9/8/8/7, secondary: 4/4/3/-, rapid_fire: true}
  Aoba:
    {type: CA, points: 15, speed: 2, hull: 3, armor: {value: 4, low: 3}, vital: {value: 8, high: 9},
     main: {value: 8/8/7/6, high: 9/9/8/7}, torpedoes: {value: 3/3/2/1, low: 2/2/1/1}, flagship: 1, long_lance: true, night_fighter: true}
  Benson:
    {type: DD, points: 7, speed: 2, armor: 2, vital: 7, hull: 2, main: {value: 4/4/3/-, high: 5/5/4/-}, torpedoes: {value: 2/2/-/-, high: 2/2/2/-}}

forces:
  Goto:
    side: japan
    zone: {value: "B-2, B-3, C-2, C-3", low: "A-2, A-3, B-2, B-3", high: "C-2, C-3, D-2, D-3"}
    shocked: true
    exit: south edge
    ships: {Aoba: Aoba, Furutaka: Aoba, Kinugasa: Aoba, Fubuki: Yukikaze, Hatsuyuki: Yukikaze}
  Scott:
    side: allies
    zone: &line {value: row F, low: row E, high: row G}
    station: {value: "F-3, F-4, F-5", low: "E-3, E-4, E-5", high: "H-3, H-4, H-5"}
    leash: {value: 4, low: 2, high: 6}
    ships: {San Francisco: USS Houston, Salt Lake City: USS Houston, Boise: USS Boise, Helena: USS Boise}
  Destroyers:
    side: allies
    zone: *line
    ships: {Farenholt: Benson, Duncan: Benson, Laffey: Benson, Buchanan: Benson, McCalla: Benson}

options:
  as-fought:
    label: as fought
    description: Taken by surprise, the Japanese turn back to the north at once.
    historical: true
    parameters:
      force.Goto.exit: {value: "", basis: inferred, source: "The bombardment was given up"}
      force.Goto.station: {value: north edge, low: row B, source: "Goto's ships turned away under fire"}
      turns: {value: 4, low: 3, high: 6, source: "Recalled: Scott broke off after little more than half an hour"}
      ship.Aoba.start: &van {value: C-3, low: C-2, source: "Recalled: Aoba led Furutaka and Kinugasa, with a destroyer on each bow"}
      ship.Furutaka.start: *van
      force.Scott.leash: {value: 10, low: 4, high: 10, source: "Recalled: Scott turned north-west in pursuit"}
