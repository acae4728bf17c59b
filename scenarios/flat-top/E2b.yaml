title: Eastern Solomons, with Junyo; Wasp fuelled
extends: [E2.yaml, _eastern-wasp.yaml]
