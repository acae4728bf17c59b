title: Santa Cruz, with Hiyo and Saratoga; full air groups
extends: [S4a.yaml, _santa-cruz-allies-full.yaml]
