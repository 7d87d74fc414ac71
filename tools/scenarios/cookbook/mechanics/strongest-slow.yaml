# Of all the slows on a unit only the strongest counts, and this one fades over its time.
skills:
  frost:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {add_status: frosted}
  tar:
    aim: unit
    range: 8
    actions: {add_status: tarred}

statuses:
  frosted:
    duration: 2s
    modifiers:
      speed: {percent: -80% * (1 - age / 2), group: slow}
  tarred:
    duration: 3s
    modifiers:
      speed: {percent: -30%, group: slow}
