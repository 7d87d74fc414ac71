# Each dart poisons for three seconds on a timer of its own. A fourth dose takes the place of the oldest.
skills:
  venom_dart:
    aim: unit
    range: 8
    cooldown: 500ms
    actions:
      - add_status: venom

statuses:
  venom:
    duration: 3s
    period: 1s
    max_stacks: 3
    reapply: separate
    on_period:
      damage: 15
