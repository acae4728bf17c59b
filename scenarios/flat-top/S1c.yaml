title: Santa Cruz; full air groups
extends: [S1a.yaml, _santa-cruz-allies-full.yaml]
