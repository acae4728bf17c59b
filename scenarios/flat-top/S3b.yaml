title: Santa Cruz, with Saratoga; full US air groups
extends: [S3.yaml, _santa-cruz-allies-full.yaml]
