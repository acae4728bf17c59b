# Ship cards, with dice at range 0/1/2/3. Anti-aircraft and anti-submarine ratings are left out, and so are
# the abilities that need aircraft, submarines or objective markers.
provenance:
  "class.USS Houston.*": &database {basis: sourced, source: "The fan card database was.tamgc.net, second-hand"}
  "class.Mogami.*": *database
  "class.Kinai Maru.points": {basis: inferred, source: "The booklet's 12 points are for all three"}
  "class.*.points": {basis: printed, source: "In Harm's Way, fleet construction"}
  "*": *database

classes:
  USS Baltimore:
    {type: CA, points: 18, speed: 2, armor: 5, vital: 10, hull: 3, main: 10/10/9/8, secondary: 5/5/4/-,
     extended_range: 4, torpedo_defense: 1}
  HMAS Sydney:
    {type: CL, points: 14, speed: 2, armor: 4, vital: 9, hull: 3, main: 7/7/6/5, torpedoes: 2/2/1/-,
     raider_hunter: true}
  HMS Javelin:
    {type: DD, points: 9, speed: 2, armor: 2, vital: 7, hull: 2, main: 5/5/4/-, torpedoes: 2/2/1/-,
     smoke_screen: true}
  Kinai Maru:
    {type: AP, points: 4, speed: 1, armor: 1, vital: 4, hull: 2}
  Myoko:
    {type: CA, speed: 2, armor: 4, vital: 9, hull: 3, main: 10/10/9/7, secondary: 4/4/3/-, torpedoes: 3/3/2/1,
     flagship: 1, long_lance: true, night_fighter: true,
     points: {value: 24, basis: inferred, source: "What is left of the booklet's 151 points, halved"}}
  Jintsu:
    {type: CL, points: 19, speed: 2, armor: 3, vital: 8, hull: 3, main: 6/6/5/-, torpedoes: 3/3/2/1,
     flagship: 1, long_lance: true, night_fighter: true}
  Yukikaze:
    {type: DD, points: 12, speed: 2, armor: 2, vital: 7, hull: 2, main: 5/5/4/-, torpedoes: 3/3/2/1,
     long_lance: true, night_fighter: true}

  # Later cards, for ships that In Harm's Way had to play with stand-ins.
  USS Houston:
    {type: CA, points: 14, speed: 2, armor: 4, vital: 9, hull: 3, main: 9/8/8/6, secondary: 5/4/4/-,
     flagship: 2, tough_cruiser: 1}
  Mogami:
    {type: CA, points: 18, speed: 2, armor: 4, vital: 9, hull: 3, main: 10/10/9/7, secondary: 4/4/3/-,
     torpedoes: 3/3/2/1, long_lance: true, tough_cruiser: 1, bad_luck: true}
