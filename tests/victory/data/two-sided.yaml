extends: solitaire.yaml
options:
  blue-wedge: {preset_for: allies, parameters: {doctrine.allies.formation: 1}}
  blue-ring: {preset_for: allies, parameters: {doctrine.allies.formation: 2}}
