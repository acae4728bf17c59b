# The rules of Kido Butai. Rolls are a D6 and succeed at or above their number. See docs/kido-butai.md.
# The rulebook's later sections were not to hand. To play by it, override these from a file.
game: kido-butai
extends: _doctrine.yaml

provenance:
  "vp.handicap.*": {basis: inferred, source: "The score sheet gives neither side a handicap"}
  "vp.*": {basis: sourced, source: "A player's score sheet for Kido Butai"}
  "*": {basis: sourced, source: "Players' aids for Kido Butai; see docs/kido-butai.md"}

parameters:
  turns: {value: 16, source: "Kido Butai rulebook, sections 1 and 2"}
  search.allies: 5
  search.japan: 6
  dogfight.allies: 6
  dogfight.japan: 5
  interception.abort: 3
  interception.kill: 5
  flak.allies: 5
  flak.japan: 6
  attack.carrier: {value: 5, basis: printed, source: &special "Kido Butai clarifications, 6c"}
  attack.island: 6

  special.against.allies: {value: true, basis: printed, source: *special}
  special.against.japan: {value: true, basis: printed, source: *special}
  special.despite_engaged_cap:
    {value: false, low: false, high: true, basis: inferred,
     source: "6c allows one only with no opposition at all, and CAP that fights the escort has opposed the raid"}
  special.spread:
    {value: evenly, low: evenly, high: in_order, basis: assumed, source: "6c has the entire fleet attacked"}

  cap.endurance: {value: 2, low: 2, high: 3, source: "One players' aid gives 2, and another could mean 3"}
  cap.low_turns: 1
  cap.high_met_first: {value: true, low: false, high: true, basis: assumed, source: "mcsim's own rule"}

  decks.wait_turns: {value: 0, low: 0, high: 2, basis: assumed, source: "As for CAP, which lands on time or is lost"}
  decks.ready_fighters: {value: true, low: false, high: true, basis: assumed, source: "As for bombers"}
  decks.night_loss: {value: 5, basis: printed, source: "Kido Butai clarifications, 8"}

  raids.first_turn: 3
  raids.dive: 4
  raids.random_targets: {value: false, basis: printed, source: "Kido Butai optional rule 10c"}

  pools.bomber_dummies: {value: 11, low: 6, high: 14, basis: assumed, source: &dummies "About one a squadron, within the 55 counters"}
  pools.fighter_dummies: {value: 4, low: 2, high: 6, basis: assumed, source: *dummies}
  pools.raid_return: 5
  pools.cap_return: 3
  pools.island_cap: {value: true, low: false, high: true, basis: assumed, source: "As for a fleet"}
  pools.grounded_are_lost: {value: true, low: false, high: true, basis: assumed, source: "As for Japanese squadrons lost aboard"}

  vp.sunk: 2
  vp.damaged: 1
  vp.air: 0.25
  vp.draw_band: 0
  vp.level.minor: 0 # Any win short of a major one.
  vp.level.major: 6
  vp.handicap.allies: 0
  vp.handicap.japan: 0

scoring:
  sunk: {description: Points for sinking a carrier, ships: [sunk]}
  damaged: {description: Points for a carrier that ends the day reduced, ships: [damaged]}
  air: {description: Points for each enemy squadron lost, air: true, rounded: true}

# A squadron's size only turns losses into aircraft. It is the 1942 strength over the number of squadrons.
aircraft:
  Zero: {role: fighter, size: {value: 18, low: 18, high: 23, basis: assumed, source: &size "1942 strength per squadron"}}
  Bomber: {role: bomber, size: {value: 15, low: 12, high: 18, basis: assumed, source: *size}}
  US fighter: {role: fighter, size: {value: 27, low: 18, high: 36, basis: assumed, source: *size}}
  US bomber: {role: bomber, size: {value: 17, low: 15, high: 26, basis: assumed, source: *size}}

classes:
  Large carrier:
    type: CV
    hits: 2
    aa_dice: &aa {value: 1, low: 1, high: 2, basis: assumed, source: "The counters' ratings were not found"}
    reduced_aa_dice: &reduced_aa {value: 1, low: 0, high: 1, basis: assumed, source: "The counters' ratings were not found"}
    capacity: {value: 4, basis: inferred, source: &full "She starts with this many"}
    reduced_capacity: {value: 2, low: 2, high: 3, basis: assumed, source: &half "About half"}
    target_faces: {value: 2, basis: printed, source: &faces "Kido Butai optional rule 10c"}
  Small carrier:
    type: CV
    hits: 2
    aa_dice: *aa
    reduced_aa_dice: *reduced_aa
    capacity: {value: 3, basis: inferred, source: *full}
    reduced_capacity: {value: 2, low: 1, high: 2, basis: assumed, source: *half}
    target_faces: {value: 1, basis: printed, source: *faces}
  US carrier:
    type: CV
    hits: 2
    aa_dice: *aa
    reduced_aa_dice: *reduced_aa
    grounds: &grounds {value: 2, low: 1, high: 2, basis: assumed, source: "Eight hits then empty the pools"}
  Island:
    type: BASE
    hits: 2
    aa_dice: *aa
    reduced_aa_dice: *reduced_aa
    grounds: *grounds
  Pool: {type: BASE, hits: {value: 0, basis: inferred, source: "A pool is no target"}}

options:
  us-damage-control:
    description: It takes three hits to sink a US carrier, and the second has no effect.
    parameters:
      class.US carrier.hits: {value: 3, basis: printed, source: "Kido Butai optional rule 10a"}
  no-midway-reversed:
    description: US fleets never suffer a special attack.
    parameters:
      special.against.allies: {value: false, basis: printed, source: "Kido Butai optional rule 10b"}
  random-targets:
    description: "Each US bomber rolls for its target: Akagi 1-2, Kaga 3-4, Soryu 5, Hiryu 6."
    parameters:
      raids.random_targets: {value: true, basis: printed, source: *faces}
