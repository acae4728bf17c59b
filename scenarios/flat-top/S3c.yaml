title: Santa Cruz, with Saratoga; full air groups
extends: [S3a.yaml, _santa-cruz-allies-full.yaml]
