# An example of a scenario written in YAML alone. docs/war-at-sea.md explains each part.
format: 1
extends: war-at-sea/sunda-strait
title: Sunda Strait with the later Houston and Mogami cards
description: >-
  In Harm's Way, with Houston, Mogami and Mikuma played by the cards later issued for them. Houston is weaker
  but a flagship, and the Japanese cruisers have Bad Luck. Victory points follow the new point values.

provenance:
  "*": {basis: inferred, source: "The rules of In Harm's Way, applied to the later cards"}

forces:
  Allied Force:
    ships:
      Houston: USS Houston
  Escort Force:
    ships:
      Mogami: Mogami
      Mikuma: Mogami

parameters:
  vp.sunk.Houston: 21
  vp.sunk.Mogami: 18
  vp.sunk.Mikuma: 18
