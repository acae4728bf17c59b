title: Santa Cruz, with Hiyo and Saratoga
extends: [S2.yaml, S3.yaml]
