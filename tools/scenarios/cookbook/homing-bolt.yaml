# Follows its target, and passes through everyone else.
skills:
  seeker:
    aim: unit
    range: 10
    cooldown: 3s
    actions:
      - start_carrier: seeker_bolt

carriers:
  seeker_bolt:
    motion: homing
    speed: 15
    on_hit:
      damage: 100
