title: Santa Cruz, with Hiyo; full US air groups
extends: [S2.yaml, _santa-cruz-allies-full.yaml]
