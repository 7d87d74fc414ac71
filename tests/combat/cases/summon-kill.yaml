# A summoner has a reward for kills, and its wolf makes one. The rules and the events credit the summoner.
skills:
  greed: {passive: true, actions: {add_status: greedy}}
  call: {actions: {spawn: {unit: wolf, lifetime: 2s}}}
  bite: {aim: unit, range: 5, autocast: true, cooldown: 1s, actions: {damage: 100}}
statuses:
  greedy: {on_kill: {emit: bounty}}
units:
  druid: {health: 100, radius: 0.5, skills: [greed, call]}
  wolf: {health: 100, radius: 0.5, skills: bite}
  foe: {health: 100, radius: 0.5}
scenarios:
  s:
    duration: 3s
    units: [{name: druid, unit: druid}, {name: foe, unit: foe, team: 1, at: (3 0)}]
    commands: [{time: 5 ticks, unit: druid, cast: call}]
