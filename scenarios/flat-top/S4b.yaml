title: Santa Cruz, with Hiyo and Saratoga; full US air groups
extends: [S4.yaml, _santa-cruz-allies-full.yaml]
