title: Santa Cruz; full Japanese air groups
extends: [S1.yaml, _santa-cruz-japan-full.yaml]
