# A bear for 5 s: more health, and a maul in place of a bolt. Each form keeps its own cooldowns.
skills:
  spirit_bolt:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {damage: 40}
  maul:
    aim: unit
    range: 2
    cooldown: 1s
    actions: {damage: 90}
  bear_form:
    cooldown: 30s
    actions: {add_status: bear}

statuses:
  bear:
    duration: 5s
    swaps: {spirit_bolt: maul}
    modifiers:
      max_health: {percent: 50%}
