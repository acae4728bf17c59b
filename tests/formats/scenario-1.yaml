# Every part of scenario format 1. It must load in every later release, so never edit it.
format: 1
extends: toy/duel
title: A reinforced duel
description: One more ship, and a new line of scoring.
provenance:
  "class.*": {basis: sourced, source: a fleet list, spread: 1}
spellings: {Kestral: Kestrel}
aircraft:
  Scout: {size: 3}
classes:
  Escort: {type: CVL, guns: 4, hull: {value: 2, basis: assumed, low: 1, high: 4}}
forces:
  Green:
    side: allies
    ships:
      Kestrel: {class: Escort, air: {Scout: 2}}
    counters: {Picket: 1}
scoring:
  cargo: {description: Cargo put ashore, fact: cargo_landed, to: japan}
parameters:
  turns: 5
  vp.cargo: 1.5
options:
  short:
    description: Two turns only
    parameters: {turns: 2}
  timid:
    description: A doctrine preset
    preset_for: japan
    classes: {Light: {guns: 1}}
