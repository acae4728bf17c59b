title: Eastern Solomons; Wasp fuelled
extends: [E1.yaml, _eastern-wasp.yaml]
