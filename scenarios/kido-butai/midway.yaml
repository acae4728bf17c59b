format: 1
game: kido-butai
title: Kido Butai at Midway
label: Nagumo's day
description: >-
  4 June 1942, from 04:30 to 19:30. Nagumo's four carriers must strike Midway, find the US fleets and keep
  their CAP flying. Blind draws play the US side.

provenance:
  "vp.*": {basis: sourced, source: "A player's score sheet for Kido Butai"}
  "air.Pool.*": {basis: assumed, source: "A fighter and three bombers for each carrier and for Midway"}
  "*": {basis: sourced, source: "Kido Butai rulebook, sections 1 and 2"}

forces:
  Kido Butai:
    side: japan
    ships: # From left to right, the order in which US bombers are dealt.
      Akagi: {class: Large carrier, air: {Zero: 1, Bomber: 3}}
      Kaga: {class: Large carrier, air: {Zero: 1, Bomber: 3}}
      Soryu: {class: Small carrier, air: {Zero: 1, Bomber: 2}}
      Hiryu: {class: Small carrier, air: {Zero: 1, Bomber: 2}}
  US forces:
    side: allies
    ships:
      Enterprise: US carrier
      Hornet: US carrier
      Yorktown: US carrier
      Midway: Island
      Pool:
        class: Pool
        air:
          US bomber: {value: 12, low: 8, high: 14}
          US fighter: {value: 4, low: 3, high: 6}

scoring:
  midway: {description: Points to Japan for destroying Midway, fact: midway_destroyed, to: japan}

parameters:
  vp.sunk.Akagi: 3
  vp.sunk.Kaga: 3
  vp.midway: 2

history:
  battle: Battle of Midway, 4 June 1942
  source: Wikipedia, "Battle of Midway", and Bates's analysis of 1948 for the US aircraft (both second-hand)
  calibration: false
  outcome: {japan_carriers_lost: 4, allies_carriers_lost: 1, midway_destroyed: false, japan_air_lost: 14, allies_aircraft_lost: 126}
  fates: {Akagi: sunk, Kaga: sunk, Soryu: sunk, Hiryu: sunk, Enterprise: unharmed, Hornet: unharmed, Yorktown: sunk}
  note: >-
    The figures are for 4 June, the day that the game covers. A carrier wrecked or abandoned that day counts as
    sunk, though a submarine finished Yorktown later. Japan lost all her 248 carrier aircraft, some of them
    spares or cargo that the game leaves out, so they are entered as all 14 squadrons. The US figure is 89 carrier
    aircraft and 37 from Midway, since the game's pools mix the two. It includes ditchings, which US squadrons are
    spared in the game.

options:
  as-fought:
    label: as fought
    description: >-
      All three optional rules, and Nagumo's conduct on 4 June. He holds half his bombers back, rearms them for a
      second strike on Midway, and waits to launch a full strike.
    historical: true
    parameters:
      class.US carrier.hits: {value: 3, basis: printed, source: "Kido Butai optional rule 10a. Yorktown outlasted two strikes"}
      special.against.allies: {value: false, basis: printed, source: "Kido Butai optional rule 10b. Fighters met both of Hiryu's strikes"}
      raids.random_targets: {value: true, basis: printed, source: "Kido Butai optional rule 10c. US bombers took the carriers in no set order"}
      doctrine.japan.reserve: {value: 0.5, low: 0.4, high: 0.6, basis: inferred, source: "72 of about 150 bombers flew against Midway at dawn"}
      doctrine.japan.escorts: {value: 2, low: 1, high: 2, basis: inferred, source: "36 of the air groups' 72 Zeros went with them"}
      doctrine.japan.commits_reserve:
        {value: true, basis: sourced, source: "Roberts, The Storm of War: told that Midway needed another strike, he rearmed the reserve"}
      doctrine.japan.cap: {value: 2, low: 1, high: 2, basis: inferred, source: "From 07:00 to 10:30 there were usually 20 to 41 Zeros on CAP"}
      doctrine.japan.cap_from_turn: {value: 1, low: 1, high: 3, basis: assumed, source: "A patrol went up with the dawn strike"}
      doctrine.japan.least_strike:
        {value: 5, low: 3, high: 7, basis: assumed, source: "He waited for a full strike, and did not send what was ready"}
      doctrine.japan.dusk_strikes:
        {value: true, low: false, high: true, basis: assumed, source: "Hiryu was preparing a strike for dusk when she was hit"}
