# One caster lays a 2 s haste zone twice, a second apart. The speed is 12 at ticks 45 and 75.
skills:
  zone: {aim: point, range: 20, actions: {start_carrier: field}}
  probe: {aim: unit, range: 20, target: {affects: ally}, actions: {emit: {signal: speed, amount: target.speed}}}
carriers:
  field:
    motion: still
    lifetime: 2s
    area: circle radius=3
    affects: ally
    holds: quick
statuses:
  quick: {stack_by: caster, modifiers: {speed: {percent: 20%}}}
units:
  priest: {health: 100, radius: 0.5, skills: [zone, probe]}
  pal: {health: 100, radius: 0.5, speed: 10}
scenarios:
  s:
    duration: 4s
    units: [{name: priest, unit: priest}, {name: pal, unit: pal, at: (5 0)}]
    commands:
      - {unit: priest, cast: zone, point: (5 0)}
      - {time: 1s, unit: priest, cast: zone, point: (5 0)}
      - {time: 45 ticks, unit: priest, cast: probe, target: pal}
      - {time: 75 ticks, unit: priest, cast: probe, target: pal}
