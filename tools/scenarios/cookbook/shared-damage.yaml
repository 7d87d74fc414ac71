# 360 damage, split evenly among all the enemies in a fan of three sectors.
skills:
  judgement:
    aim: direction
    range: 7
    cooldown: 9s
    actions:
      - area: >
          sector radius=7 angle=20 +
          sector radius=7 angle=20 inner=1 turn=40 +
          sector radius=7 angle=20 inner=1 turn=-40
        damage: 360 / hit_count
