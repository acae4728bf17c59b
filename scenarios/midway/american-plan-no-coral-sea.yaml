title: The American Plan and No Coral Sea
label: US warned, no Coral Sea
question: Would two more Japanese carriers have overcome the warning, with Lexington there too?
description: The US Navy knows the plan, but Shokaku and Zuikaku sail with Nagumo, and Lexington is afloat.
extends: [american-plan.yaml, _no-coral-sea.yaml]

provenance:
  "*": {basis: printed, source: "Battle of Midway scenarios, The American Plan and No Coral Sea"}

forces:
  TF 17:
    ships: {Selfridge: Porter}
    counters: {Sims: 3, Mahan/Sims: 1}
