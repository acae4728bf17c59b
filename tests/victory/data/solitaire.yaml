extends: toy/duel
options:
  red-wedge: {preset_for: japan, parameters: {doctrine.japan.formation: 1}}
  red-ring: {preset_for: japan, parameters: {doctrine.japan.formation: 2}}
