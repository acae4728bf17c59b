title: Eastern Solomons, with Junyo and Zuiho
extends: [E2.yaml, E3.yaml]
