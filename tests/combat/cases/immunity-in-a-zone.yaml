# A slowing zone. One unit is immune as it lands, and the other becomes immune inside it.
# Both have a speed of 10 at tick 20, and of 5 at tick 60.
skills:
  mire: {aim: point, range: 20, actions: {start_carrier: mire}}
  free: {actions: {add_status: free}}
  probe: {actions: {emit: {signal: speed, amount: caster.speed}}}
carriers:
  mire:
    motion: still
    lifetime: 5s
    area: circle radius=3
    holds: mired
statuses:
  mired: {tags: slow, stack_by: caster, modifiers: {speed: {percent: -50%}}}
  free: {duration: 1s, immune_to: slow}
units:
  witch: {health: 100, radius: 0.5, skills: mire}
  foe: {health: 100, radius: 0.5, speed: 10, skills: [free, probe]}
scenarios:
  s:
    duration: 3s
    units: [{name: witch, unit: witch}, {name: early, unit: foe, team: 1, at: (8 0)}, {name: late, unit: foe, team: 1, at: (9 0)}]
    commands:
      - {unit: early, cast: free}
      - {time: 5 ticks, unit: witch, cast: mire, point: (8 0)}
      - {time: 10 ticks, unit: late, cast: free}
      - {time: 20 ticks, unit: early, cast: probe}
      - {time: 20 ticks, unit: late, cast: probe}
      - {time: 60 ticks, unit: early, cast: probe}
      - {time: 60 ticks, unit: late, cast: probe}
