format: 1
extends: midway/american-plan
title: Shokaku sails, and Hornet's crews are ready
description: Shokaku is repaired in time to join Nagumo. Hornet's squadrons have had a month more to train.
parameters:
  ship.Shokaku.present: true
  ship.Hornet.attack_modifier: 0
options:
  dug-in:
    description: The Marines have had that month too.
    parameters:
      invasion.defense: {value: 30, basis: assumed, low: 24, high: 36, source: my guess}
