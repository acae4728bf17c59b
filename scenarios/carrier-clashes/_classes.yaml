# Ship classes. Endurance is in turns, and a shell hit marks half the gun strength in boxes, less armour.
provenance:
  "class.*.type": {basis: inferred, source: "The headings of the booklet's orders of battle"}
  "class.*.hulls": {basis: inferred, source: "The booklet's destroyer counters against the ships of June 1942"}
  "class.*.merchant": {basis: inferred, source: "Defence class M, read as a merchant hull"}
  "class.*.torpedoes": {basis: inferred, source: "The class's armament in 1942"}
  "class.*.knots": {basis: assumed, source: "Design speeds, known second-hand", spread: 2}
  "class.*.endurance": {basis: assumed, source: "mcsim's ratings", spread: 4}
  "class.*.scout_nm": {basis: assumed, source: "Search legs flown in 1942, known second-hand", spread: 60}
  "class.*.cargo": {basis: assumed, source: "mcsim's ratings", spread: 2}
  "*": {basis: assumed, source: "mcsim's ratings", spread: 1}

classes:
  # Japan
  Akagi: {type: CV, knots: 31, endurance: 30, hull: 12, aa: 4, deck: 3}
  Kaga: {type: CV, knots: 28, endurance: 30, hull: 12, aa: 4, deck: 3}
  Hiryu: {type: CV, knots: 34, endurance: 26, hull: 10, aa: 4, deck: 3}
  Soryu: {type: CV, knots: 34, endurance: 26, hull: 9, aa: 4, deck: 3}
  Shokaku: {type: CV, knots: 34, endurance: 30, hull: 13, aa: 5, deck: 3}
  Zuiho: {type: CVL, knots: 28, endurance: 26, hull: 6, aa: 2, deck: 2}
  Hosho: {type: CVL, knots: 25, endurance: 26, hull: 5, aa: 1, deck: 2}
  Yamato: {type: BB, knots: 27, endurance: 28, hull: 26, aa: 5, guns: 16, armor: 2, scouts: 1, scout_nm: 180}
  Nagato: {type: BB, knots: 25, endurance: 28, hull: 18, aa: 3, guns: 12, armor: 1}
  Ise: {type: BB, knots: 25, endurance: 28, hull: 16, aa: 3, guns: 12, armor: 1}
  Fuso: {type: BB, knots: 24, endurance: 28, hull: 16, aa: 3, guns: 12, armor: 1}
  Kongo: {type: BB, knots: 30, endurance: 30, hull: 14, aa: 3, guns: 10, armor: 1}
  Tone: {type: CA, knots: 35, endurance: 28, hull: 8, aa: 2, guns: 5, agility: 1, torpedoes: true, scouts: 2, scout_nm: 300}
  Takao: {type: CA, knots: 34, endurance: 26, hull: 9, aa: 2, guns: 6, agility: 1, torpedoes: true, scouts: 1, scout_nm: 240}
  Myoko: {type: CA, knots: 34, endurance: 26, hull: 8, aa: 2, guns: 6, agility: 1, torpedoes: true, scouts: 1, scout_nm: 240}
  Mogami: {type: CA, knots: 35, endurance: 26, hull: 9, aa: 2, guns: 6, agility: 1, torpedoes: true, scouts: 1, scout_nm: 240}
  Nagara: {type: CL, knots: 36, endurance: 22, hull: 5, aa: 1, guns: 3, agility: 2, torpedoes: true}
  Sendai: {type: CL, knots: 35, endurance: 22, hull: 5, aa: 1, guns: 3, agility: 2, torpedoes: true}
  Kuma: {type: CL, knots: 32, endurance: 22, hull: 5, aa: 1, guns: 2, agility: 2, torpedoes: true}
  Yugumo: {type: DD, knots: 35, endurance: 20, hull: 5, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Kagero: {type: DD, knots: 35, endurance: 20, hull: 5, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Asashio: {type: DD, knots: 35, endurance: 20, hull: 5, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Fubuki: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Shiratsuyu: {type: DD, knots: 34, endurance: 20, hull: 4, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Hatsuharu: {type: DD, knots: 33, endurance: 20, hull: 4, aa: 1, guns: 2, agility: 4, torpedoes: true, hulls: 2.4}
  Chitose: {type: AV, knots: 29, endurance: 30, hull: 6, aa: 1, deck: 2}
  Kamikawa Maru: {type: AV, knots: 19, endurance: 40, hull: 4, aa: 1, deck: 2,
    merchant: {value: true, low: false, high: true, basis: assumed, source: "A converted freighter"}}
  Maru: {type: AP, knots: 12, endurance: 60, hull: 4, merchant: true, cargo: 4, agility: -1}
  APD: {type: APD, knots: 18, endurance: 24, hull: 3, agility: 3, cargo: {value: 2, basis: printed, source: "Battle of Midway scenarios, IJN rule 4"}}
  Soya: {type: AUX, knots: 12, endurance: 60, hull: 3, merchant: true, agility: -1}
  I-boat: {type: SS, knots: 15, endurance: 99, hull: 1}
  # United States
  Yorktown: {type: CV, knots: 32, endurance: 30, hull: 12, aa: 5, deck: 4, radar: {value: true, low: false}}
  Lexington: {type: CV, knots: 33, endurance: 30, hull: 14, aa: 5, deck: 4, radar: {value: true, low: false}}
  New Orleans: {type: CA, knots: 32, endurance: 28, hull: 8, aa: 3, guns: 6, agility: 1}
  Northampton: {type: CA, knots: 32, endurance: 28, hull: 7, aa: 3, guns: 6, agility: 1}
  Pensacola: {type: CA, knots: 32, endurance: 28, hull: 7, aa: 3, guns: 6, agility: 1}
  Portland: {type: CA, knots: 32, endurance: 28, hull: 8, aa: 3, guns: 6, agility: 1}
  Brooklyn: {type: CA, knots: 32, endurance: 28, hull: 8, aa: 3, guns: 6, agility: 1}
  Atlanta: {type: CL, knots: 32, endurance: 24, hull: 5, aa: 5, guns: 3, agility: 2, torpedoes: true}
  Porter: {type: DD, knots: 35, endurance: 20, hull: 3, aa: 1, guns: 2, agility: 4, torpedoes: true}
  Farragut: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Benham: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Mahan: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Mahan/Gridley: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Mahan/Sims: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Sims: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Bristol: {type: DD, knots: 35, endurance: 20, hull: 4, aa: 2, guns: 2, agility: 4, torpedoes: true, hulls: 2}
  Fleet boat: {type: SS, knots: {value: 15, basis: inferred, source: "Speed 3 in the booklet: 3 hexes a turn"}, endurance: 99, hull: 1}
  # Bases. Their `deck` is the hits that close the runway; they do not sink.
  Atoll:
    {type: BASE, knots: {value: 0, spread: 0}, endurance: 99, hull: 100, deck: {value: 18, spread: 6}, aa: {value: 30, spread: 10},
     guns: 4, scouts: 6, scout_nm: 600, radar: {value: true, basis: printed, source: "Battle of Midway scenarios, USN rules"}}
  Captured atoll:
    {type: BASE, knots: {value: 0, spread: 0}, endurance: 99, hull: 100, deck: {value: 18, spread: 6}, aa: {value: 10, spread: 5}}
