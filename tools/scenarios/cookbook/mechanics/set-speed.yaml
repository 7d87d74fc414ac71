# The target is a frog for 2 s. It hops at a speed of 1, whatever else speeds or slows it.
skills:
  polymorph:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {add_status: frog}

statuses:
  frog:
    duration: 2s
    tags: silenced
    modifiers:
      speed: {set: 1}
