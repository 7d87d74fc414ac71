# Kills an enemy that it leaves at 20% health or less, through any shield, and is ready again if it kills.
skills:
  coup_de_grace:
    aim: unit
    range: 3
    cooldown: 20s
    actions:
      - effects:
          - damage: 100
          - execute: 20% * target.max_health
          - if: killed
            change_cooldown: {set: 0}
