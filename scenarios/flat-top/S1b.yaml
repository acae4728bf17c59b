title: Santa Cruz; full US air groups
extends: [S1.yaml, _santa-cruz-allies-full.yaml]
