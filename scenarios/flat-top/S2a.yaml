title: Santa Cruz, with Hiyo; full Japanese air groups
extends: [S2.yaml, _santa-cruz-japan-full.yaml]
