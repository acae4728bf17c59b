format: 1
game: toy
title: A duel
description: Two small fleets trade fire.
parameters:
  turns: 4
forces:
  Blue:
    side: allies
    ships:
      Eagle: {class: Fleet, air: {Fighter: 2, Bomber: 3}}
      St. Elmo: Light
      Osprey: {class: Fleet, present: false, air: {Fighter: 2}}
      Island: {class: Airfield, air: {Bomber: 1}}
    counters: {Picket: 1}
  Red:
    side: japan
    ships:
      Hiryu: {class: Fleet, air: {Fighter: 2, Bomber: 2}}
      Crane: Light
    counters: {Picket: 2}
options:
  osprey:
    description: Osprey joins in
    parameters: {ship.Osprey.present: true}
