title: The American Plan
label: US warned
description: The forces of June 1942. The US Navy knows the Japanese plan and lies in wait.
extends: _common.yaml

history:
  battle: Battle of Midway, June 1942
  source: >-
    Wikipedia, "Battle of Midway", read in a mirror, and the research notes of github.com/amitpeercoder/FlagPlot
    and github.com/Chimerade/midway. All are second-hand.
  calibration: true
  note: >-
    The assumed hit and loss rates were set against the strikes of Midway and the Coral Sea. Japan's 248 are
    all the aircraft of Nagumo's four carriers, which hold 243 in the game. The US 150 include Midway's
    aircraft and those written off; Bates gives 132. The 92 from US carriers are his 89 of 4 June and
    three lost on the next two days, without write-offs.
  outcome:
    japan_carriers_lost: 4
    allies_carriers_lost: 1
    midway_captured: false
    japan_ships_lost: 5
    japan_carrier_aircraft_lost: 248
    allies_carrier_aircraft_lost: 92
    allies_aircraft_lost: 150
  fates: {Akagi: sunk, Kaga: sunk, Hiryu: sunk, Soryu: sunk, Mikuma: sunk, Yorktown: sunk}

provenance:
  "force.US Dummy *.zone": &dummies {basis: assumed, source: "The booklet does not place the dummies, so they keep to the real forces' zone"}
  "force.US Dummy *.start": *dummies
  "force.*.start": &ours {basis: assumed, source: "mcsim's choice within the printed zone"}
  "force.*.station": *ours
  "force.*.mission": *ours
  "force.*.single_arcs": {basis: inferred, source: "IJN rule 3 names hexes 1314 and 1413, read as the carrier force"}
  "force.*.foreknown": {basis: inferred, source: "The US player knows the plan and sets up last (USN rule 7)"}
  "forced.*": &what_if {basis: assumed, source: "mcsim's what-if"}
  "force.Kakuta.*": *what_if
  "counters.Kakuta.*": &kakuta {basis: assumed, source: "Recalled: Kakuta's force off Dutch Harbor, at nine aircraft a unit"}
  "ship.Junyo.*": *kakuta
  "ship.Ryujo.*": *kakuta
  "air.Junyo.*": {<<: *kakuta, spread: 1}
  "air.Ryujo.*": {<<: *kakuta, spread: 1}
  "ship.Takao.*": &cruisers {basis: sourced, source: "Zenji Abe, The Bombing of Dutch Harbor, pacificwrecks.com"}
  "ship.Maya.*": *cruisers
  "class.*": {basis: assumed, source: "mcsim's ratings", spread: 1}
  "*": {basis: printed, source: "Battle of Midway scenarios, The American Plan"}

parameters:
  date: 1942-06-04
  turns: 8
  side.allies.initiative: 1
  side.japan.initiative: -1
  side.japan.dummy_blocks: 0
  side.japan.dummy_forces: 0
  invasion.defense: 20
  invasion.base_operates: false
  invasion.counterstrike: {value: 0, basis: inferred, source: "Only the Japanese Plans have the rule"}

forces:
  Nagumo:
    <<: &japan {endurance_used: 3, foreknown: {value: true, low: false, high: true}}
    zone: 1114 or 1213
    opening_strike: true
    search_ban: true
    single_arcs: {value: true, low: false, high: true}
  Main Body: {<<: *japan, zone: "west of 04, north of 13, south of 07", start: {value: 0312, low: 0110, high: 0308}}
  Guard Force: {<<: *japan, zone: "column 01, north of 07", start: {value: 0106, low: 0102, high: 0104}}
  Kondo: &south {<<: *japan, zone: "west of 09, south of 17", start: {value: 0818, low: 0619, high: 0820}}
  Kurita: *south
  Convoy: *south
  Seaplane Group: *south
  Supply Group: {<<: *japan, zone: "west of 11, south of 17", start: {value: 0920, low: 0721, high: 1018}}
  North Cordon: {endurance_used: 3, zone: column 30, start: {value: 3013, low: 3010, high: 3015}, station: {value: 1713, low: 1612, high: 1914}}
  South Cordon: {endurance_used: 3, zone: column 30, start: {value: 3016, low: 3014, high: 3019}, station: {value: 1716, low: 1615, high: 1917}}

  TF 16:
    <<: &point_luck {zone: east of 12, start: &luck {value: 1513, low: 1413, high: 1612}, station: *luck}
    endurance_used: 7
    counters: {Mahan/Gridley: 1}
  TF 17:
    <<: *point_luck
    endurance_used: 5
    counters: {Sims: 2, Bristol: 1}
  Midway:
    ships:
      Midway: {air: {F4F-3: 1, SBD-2: 2, TBF-1: 1, B-17E: 2, B-26A: 1}}
  Submarines 1: {zone: anywhere, start: {value: 1214, low: 1113, high: 1315}}
  Submarines 2: {zone: anywhere, start: {value: 1317, low: 1117, high: 1417}}
  Submarines 3: {side: allies, mission: patrol, zone: anywhere, start: {value: 1314, low: 1213, high: 1415}, counters: {Fleet boat: 1}}
  US Dummy Force: {zone: east of 12, start: {value: 1411, low: 1310, high: 1611}}
  US Dummy Block: {zone: east of 12, start: {value: 1515, low: 1414, high: 1716}}

options:
  as-fought:
    label: as fought
    description: Each side is led as Spruance, Fletcher, Nagumo and Yamamoto led it. The booklet has no optional rules.
    historical: true
    parameters:
      doctrine.allies.cap_share: {value: 0.67, basis: inferred, source: "26 of 79 fighters escorted the morning strikes of 4 June"}
      doctrine.allies.reserve: {value: 0.2, low: 0, high: 0.5, basis: assumed, source: "Spruance sent 58 dive bombers out on 5 June, and 81 against two cruisers on the 6th"}
      doctrine.allies.units_per_ship: {value: 2, basis: inferred, source: "50 dive bombers attacked three carriers on the morning of 4 June"}
      doctrine.allies.pursuit: {value: 9, low: 7, high: 11, basis: assumed, source: "Spruance followed the Japanese west until 6 June"}
      doctrine.allies.caution: {value: 3, low: 3, high: 4, basis: assumed, source: "Spruance steered east from dusk to midnight on 4 June"}
      doctrine.allies.spent_at: {value: 0.8, low: 0.6, high: 1, basis: assumed, source: "Spruance fought on without Yorktown and 89 aircraft"}
      doctrine.allies.decoys: &no_dummies {value: false, basis: inferred, source: "The order of battle of 1942 has no decoy force"}
      doctrine.japan.decoys: *no_dummies
      doctrine.japan.units_per_ship: {value: 3, basis: inferred, source: "Each of Hiryu's strikes attacked Yorktown alone"}
      doctrine.japan.withdraw_at: &fought_on {value: 1, basis: inferred, source: "Hiryu struck twice after the other three carriers were burning"}
      doctrine.japan.spent_at: *fought_on
      doctrine.japan.spent_by_night: {value: 0.7, low: 0.55, high: 0.84, basis: assumed, source: "Yamamoto called off the landing in the night, with all four carriers lost"}
      force.Main Body.mission: &stood_off {value: screen, low: screen, high: bombard, basis: assumed, source: "Only Kurita's cruisers were sent to shell the island"}
      force.Main Body.station: {value: 0713, low: 0512, high: 0914, basis: assumed, source: "Yamamoto kept some 300 miles behind Nagumo"}
      force.Kondo.mission: *stood_off
  tone-on-time:
    label: Tone's scout on time
    description: >-
      Each search that Nagumo's floatplanes make for a US carrier force from 06:00 to 09:00 on 4 June finds it, and is
      reported at once and rightly. The real delay of half an hour is finer than the game's three-hour step, so this is
      more than a punctual scout could have promised.
    forced:
      tone_finds: &tone {roll: search, outcome: finds, unit: Nagumo, target: "TF 16, TF 17", until: "turn 1, 06:00"}
      tone_reports: {<<: *tone, roll: report, outcome: prompt}
      tone_sees_carriers: {<<: *tone, roll: identification, outcome: right}
  hornet-finds:
    label: Hornet's strike on target
    description: >-
      Every wave with Hornet's aircraft in it finds its target before noon on 4 June, unless a storm hides that. Her +1
      to attack stays. In the game she finds her way as often as any carrier, so this only removes that chance of failing.
    forced:
      hornet_finds: {roll: strike, outcome: arrives, unit: Hornet, until: "turn 1, 09:00"}
  no-rearming:
    label: no rearming
    description: >-
      After the opening strike, Nagumo sends no bomber at the island while US carriers may yet appear, instead of half
      of them. The game has no changing of bombs for torpedoes, so the time that this cost him is not in it.
    parameters:
      doctrine.japan.reserve: {value: 1, <<: *what_if}
  working-torpedoes:
    label: with working torpedoes
    description: >-
      US torpedo planes and submarines hit as often as Japan's. Their warheads, and the aircraft's chances of getting
      through, are unchanged.
    parameters:
      aircraft.TBD-1.accuracy: &as_the_kate {value: 8, low: 4, high: 8, basis: assumed, source: "As the B5N2's"}
      aircraft.TBF-1.accuracy: *as_the_kate
      aircraft.B-26A.accuracy: *as_the_kate
      submarine.accuracy.allies: {value: 4, low: 2, high: 6, basis: assumed, source: "As Japan's"}
  aleutian-carriers:
    label: with Junyo and Ryujo
    description: >-
      Junyo and Ryujo, with two heavy cruisers and destroyers, sail in company with Nagumo instead of to the Aleutians.
      The US does not expect them. They are not bound to the opening strike, but raid the island as doctrine allows.
    classes:
      Junyo: {type: CV, knots: 25, endurance: 26, hull: 9, aa: 3, deck: 3}
      Ryujo: {type: CVL, knots: 29, endurance: 26, hull: 6, aa: 2, deck: 2}
    forces:
      Kakuta:
        side: japan
        mission: strike
        start: {value: 1114 or 1213, low: 1114, high: 1213}
        station: {value: 1214, low: 1114, high: 1315}
        endurance_used: 3
        search_ban: true
        ships:
          Junyo: {class: Junyo, strike_units: 4, strike_bombers: 2, air: {A6M2: 2, D3A1: 2}}
          Ryujo: {class: Ryujo, strike_units: 3, strike_bombers: 2, air: {A6M2: 1, B5N2: 2}}
          Takao: Takao
          Maya: Takao
        counters: {Fubuki: 1}
  no-warning:
    label: US unwarned
    instead_of: US warned
    description: >-
      The US knows nothing of the plan. Its fleet, submarines and dummies sail from Pearl Harbor with full tanks once
      the transports are sighted, as in the Japanese Plan, and the battle lasts 22 turns so that they can arrive. The
      island, its aircraft, the ships, the initiative and every other rule stay as they are.
    parameters:
      turns: {value: 22, basis: assumed, source: &as_printed "As in the Japanese Plan"}
      force.*.foreknown: {value: false, <<: *what_if}
    forces:
      TF 16: &pearl_harbor
        zone: &east_edge {value: "column 30, within 4 of 3022", <<: &unwarned {basis: assumed, source: *as_printed}}
        start: &entry {value: 3019, low: 3018, high: 3022}
        station: {value: 1816, low: 1716, high: 1814}
        after: &alarm {value: alarm, <<: *unwarned}
        arrives: {value: 3, <<: *unwarned}
        endurance_used: {value: 0, <<: *unwarned}
      TF 17: *pearl_harbor
      Submarines 1: &boats {zone: *east_edge, start: *entry, after: *alarm, arrives: {value: 1, <<: *unwarned}}
      Submarines 2: *boats
      Submarines 3: {<<: *boats, station: {value: 1314, low: 1213, high: 1415}}
      US Dummy Force: {<<: *pearl_harbor, start: {value: 3022, low: 3020, high: 3025}, station: {value: 1819, low: 1718, high: 2019}}
      US Dummy Block: {<<: *pearl_harbor, start: {value: 3018, low: 3019, high: 3021}, station: {value: 1713, low: 1612, high: 1914}}
