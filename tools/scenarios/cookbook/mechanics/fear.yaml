# The target runs from the caster at half its speed. For a charm, write `forces: approach`.
skills:
  terrify:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {add_status: terrified}

statuses:
  terrified:
    duration: 1s
    forces: flee
    modifiers:
      speed: {percent: -50%}
