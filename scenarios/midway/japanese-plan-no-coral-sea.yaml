title: The Japanese Plan and No Coral Sea
label: US unwarned, with Saratoga, no Coral Sea
question: What if both had happened?
description: "Both what-ifs at once: six Japanese fleet carriers against five American ones that sail late."
extends: [japanese-plan.yaml, _no-coral-sea.yaml]

provenance:
  "counters.*": {basis: inferred, source: "The printed total, divided between two task forces"}
  "*": {basis: printed, source: "Battle of Midway scenarios, The Japanese Plan and No Coral Sea"}

# The booklet lists Salt Lake City twice. She is one ship.
forces:
  TF 16: {counters: {Mahan: 1, Mahan/Gridley: 1}}
  TF 17: {counters: {Sims: 4}}
