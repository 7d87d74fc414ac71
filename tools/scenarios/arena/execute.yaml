# Does much more to an enemy at 30% health or less, and is ready again if it kills.
skills:
  coup_de_grace:
    aim: unit
    range: 3
    cooldown: 20s
    actions:
      - effects:
          - if: target.health <= 30% * target.max_health
            damage: 300
            else: {damage: 100}
          - if: killed
            change_cooldown: {set: 0}
