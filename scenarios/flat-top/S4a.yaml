title: Santa Cruz, with Hiyo and Saratoga; full Japanese air groups
extends: [S4.yaml, _santa-cruz-japan-full.yaml]
