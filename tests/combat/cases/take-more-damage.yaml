# The victim takes 20% more damage: 120 in all, credited to a.
units:
  u: {health: 1000, radius: 0.5, skills: curse}
skills:
  curse: {aim: unit, range: 9, actions: {add_status: cursed, damage: 100}}
statuses:
  cursed: {incoming: {percent: 20%}}
scenarios:
  t: {duration: 1s, units: [{name: a, unit: u}, {name: b, unit: u, team: 1, at: (3 0)}], commands: [{unit: a, cast: curse, target: b}]}
