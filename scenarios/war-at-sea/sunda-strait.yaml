format: 1
game: war-at-sea
title: In Harm's Way (Sunda Strait, 1 March 1942)
label: Sunda Strait
description: >-
  Houston and Perth, with Evertsen behind them, come by night upon Japanese transports unloading off Java.
  The escorts are scattered and surprised, but heavy cruisers are near, and the Allies cannot leave the map.

provenance:
  "*": {basis: printed, source: "In Harm's Way"}

spellings: {Hatakuze: Hatakaze}

history:
  battle: Battle of Sunda Strait, 28 February to 1 March 1942
  source: Wikipedia, "Battle of Sunda Strait" (second-hand)
  calibration: false
  outcome: {allies_ships_lost: 3, japan_ships_lost: 3, transports_sunk: 3, japan_warships_lost: 0}
  fates: {Houston: sunk, Perth: sunk, Evertsen: sunk}
  note: >-
    Japan lost four transports, sunk or grounded, and a minesweeper, all to friendly fire, and no cruiser or
    destroyer. The game has only three transports and no minesweeper, so the four are entered as all three.
    Three ships lost in a game are seldom those three, so judge by the warships and the transports apart.

parameters:
  sets_up_first: japan
  initiative.first_turn: allies
  surprise.side: japan
  friendly_fire.side: japan
  night_fighter: false
  map.north: {value: last_row, basis: assumed, high: row_a, source: "The booklet says only which side is east"}
  map.offset: {value: row_b, basis: assumed, high: row_a, source: "The map's diagram was not to hand"}
  map.islands: {value: "", basis: inferred, source: "The scenario's web page calls for the all-sea maps"}
  doctrine.allies.priority.destroyers:
    {value: 4, basis: assumed, low: 2, high: 10, source: "mcsim's doctrine: what sinking one scores here"}

  vp.crippled.AP: 4
  vp.sunk.AP: 8
  vp.crippled.DD.japan: 2
  vp.sunk.DD: 4
  vp.crippled.CL.japan: 2
  vp.crippled.CA.japan: 2
  # A Japanese cruiser is worth her points, and an Allied ship one and a half times hers.
  vp.sunk.Natori: 19
  vp.sunk.Mogami: &myoko {value: 24, basis: inferred, source: "Her points, which the booklet gives only in its total"}
  vp.sunk.Mikuma: *myoko
  vp.sunk.Houston: 27
  vp.sunk.Perth: 21
  vp.sunk.Evertsen: 13.5
  vp.intact.AP: 12

forces:
  Allied Force:
    side: allies
    zone: row A
    ships:
      Houston: {class: USS Baltimore, no_extended_range: true}
      Perth: HMAS Sydney
  Dutch Reinforcements:
    side: allies
    entry: optional
    arrives: 2
    zone: row A
    ships:
      Evertsen: HMS Javelin
  Transport Force:
    side: japan
    shocked: true
    berths: A-7, C-1, I-4, K-3, K-5
    ships:
      Natori: {class: Jintsu, start: G-4}
      Fubuki: &picket {class: Yukikaze, absent_on: 5}
      Hatakaze: *picket
      Hatsuyuki: *picket
      Asakaze: *picket
      Shirayuki: *picket
      Kinai Maru 1: {class: Kinai Maru, start: G-7, anchored: true}
      Kinai Maru 2: {class: Kinai Maru, start: H-7, anchored: true}
      Kinai Maru 3: {class: Kinai Maru, start: I-7, anchored: true}
  Escort Force:
    side: japan
    entry: rolled
    zone: north edge
    ships:
      Mogami: Myoko
      Mikuma: Myoko
      Shikinami: Yukikaze

options:
  as-fought:
    label: as fought
    description: >-
      The three house rules, and each side's conduct on the night. The Allies fight the escorts in trying to escape,
      and Evertsen is far behind. Japan's destroyers attack at once, whatever lies beyond the target.
    historical: true
    parameters:
      house.larger_class: &house {value: true, source: "In Harm's Way, house rules, offered for realism. Gunfire sank no Japanese warship"}
      house.secondaries: *house
      house.chasing_salvoes: *house
      doctrine.allies.priority.transports:
        {value: 4, low: 1, high: 20, basis: assumed, source: &escape "They fired at the transports, but their object was to pass the strait"}
      doctrine.allies.priority.crippled_transports: {value: 1, low: 0.5, high: 4, basis: assumed, source: *escape}
      doctrine.allies.commit_turn: {value: 4, low: 3, high: 6, basis: assumed, source: "Evertsen sailed late, and was lost apart from the cruisers"}
      doctrine.japan.shocked_range:
        {value: 0, low: 0, high: 3, basis: inferred, source: "The Japanese account, second-hand: Fubuki attacked alone within minutes, and Hara ordered the rest in"}
      doctrine.japan.nearest:
        {value: 1, low: 0, high: 2, basis: assumed, source: &ranges "The destroyers attacked from 2,500 to 10,000 metres; a sector is taken as about 5,000"}
      doctrine.japan.farthest: {value: 2, low: 1, high: 3, basis: assumed, source: *ranges}
      doctrine.japan.spare_friends: {value: 0, low: 0, high: 1, basis: inferred, source: "Japanese torpedoes sank Japanese transports"}
  early-alarm:
    description: The other reading of Night Surprise, in which the turns played include the present one.
    parameters:
      surprise.turns_played: {value: current, basis: inferred, source: "A reading of 'the number of turns played'"}
  later-cards:
    description: Houston, Mogami and Mikuma use the cards later issued for them, and score by their points.
    parameters:
      ship.Houston.class: {value: USS Houston, <<: &what_if {basis: assumed, source: "mcsim's what-if"}}
      ship.Mogami.class: {value: Mogami, <<: *what_if}
      ship.Mikuma.class: {value: Mogami, <<: *what_if}
      vp.sunk.Houston: {value: 21, basis: inferred, source: &later "The booklet's rule, at the later card's points"}
      vp.sunk.Mogami: {value: 18, basis: inferred, source: *later}
      vp.sunk.Mikuma: {value: 18, basis: inferred, source: *later}
