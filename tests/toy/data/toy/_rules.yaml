game: toy
provenance:
  "class.*": {basis: assumed, source: made up, spread: 1}
  "vp.*": {basis: printed, source: the toy's box}
aircraft:
  Fighter: {size: 9}
  Bomber: {size: 6}
classes:
  Fleet: {type: CV, guns: 7, hull: 3}
  Light: {type: CVL, guns: 5, hull: 2}
  Picket: {type: DD, guns: 3, hull: 1, hulls: 2}
  Airfield: {type: BASE, guns: 0, hull: 9}
scoring:
  sunk: {description: An enemy ship sunk, ships: [sunk]}
  hit: {description: A hit on an enemy ship still afloat, ships: [damaged, crippled], per: hit}
  air: {description: An enemy air unit lost, air: true, rounded: true}
  island: {description: The island taken, fact: island_captured, to: japan}
parameters:
  vp.sunk: 2
  vp.sunk.CV: 10
  vp.hit: 1
  vp.air: 0.5
  vp.island: 5
  vp.draw_band: 1
