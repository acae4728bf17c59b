title: Santa Cruz, with Saratoga; full Japanese air groups
extends: [S3.yaml, _santa-cruz-japan-full.yaml]
