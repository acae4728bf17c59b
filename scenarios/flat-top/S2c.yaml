title: Santa Cruz, with Hiyo; full air groups
extends: [S2a.yaml, _santa-cruz-allies-full.yaml]
