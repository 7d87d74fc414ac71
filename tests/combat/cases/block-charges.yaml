# A guard blocks two hits. Three land in one tick on one unit, and in three ticks on another. Both take 100.
skills:
  guard: {actions: {add_status: guard}}
  hit: {aim: unit, range: 20, tags: attack, actions: {damage: 100}}
statuses:
  guard:
    uses: 2
    incoming: {skill_tags: attack, multiply: 0}
units:
  warrior: {health: 1000, radius: 0.5, skills: guard}
  foe: {health: 100, radius: 0.5, skills: hit}
scenarios:
  s:
    duration: 1s
    units: [{name: together, unit: warrior}, {name: apart, unit: warrior}, {name: f, unit: foe, team: 1, count: 3, spacing: (1 0)}]
    commands:
      - {unit: together, cast: guard}
      - {unit: apart, cast: guard}
      - {time: 5 ticks, unit: "f[0]", cast: hit, target: together}
      - {time: 5 ticks, unit: "f[1]", cast: hit, target: together}
      - {time: 5 ticks, unit: "f[2]", cast: hit, target: together}
      - {time: 10 ticks, unit: "f[0]", cast: hit, target: apart}
      - {time: 11 ticks, unit: "f[1]", cast: hit, target: apart}
      - {time: 12 ticks, unit: "f[2]", cast: hit, target: apart}
