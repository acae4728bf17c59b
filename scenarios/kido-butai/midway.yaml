format: 1
game: kido-butai
title: Kido Butai at Midway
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
  battle: Battle of Midway, June 1942
  source: Wikipedia, "Battle of Midway" (second-hand)
  calibration: false
  outcome: {japan_carriers_lost: 4, allies_carriers_lost: 1, midway_destroyed: false, japan_aircraft_lost: 248, allies_aircraft_lost: 150}
  fates: {Akagi: sunk, Kaga: sunk, Soryu: sunk, Hiryu: sunk, Enterprise: unharmed, Hornet: unharmed, Yorktown: sunk}
  note: >-
    The figures are for the whole battle. Yorktown was abandoned on 4 June and finished by a submarine, which
    the game leaves out. The doctrine played here relieves low CAP at once.
