# One holder of a bomb is cleansed, one is killed and one is left alone. The last two burst, for the mage.
skills:
  bomb: {actions: {area: circle radius=50, requires: marked, add_status: bomb}}
  cleanse: {actions: {remove_status: {tags: magic}}}
  kill: {aim: unit, range: 50, actions: {damage: 5000}}
statuses:
  bomb:
    duration: 2s
    tags: magic
    on_expire: {area: circle radius=2, skip_target: true, damage: 100}
    on_death: {acts_for: applier, area: circle radius=2, damage: 100}
units:
  mage: {health: 100, radius: 0.5, skills: [bomb, kill]}
  holder: {health: 1000, radius: 0.5, tags: marked, skills: cleanse}
  near: {health: 1000, radius: 0.5}
scenarios:
  s:
    duration: 3s
    units:
      - {name: mage, unit: mage}
      - {name: cleansed, unit: holder, team: 1, at: (10 0)}
      - {name: killed, unit: holder, team: 1, at: (10 10)}
      - {name: alone, unit: holder, team: 1, at: (10 20)}
      - {name: near, unit: near, team: 1, at: (11 0), count: 3, spacing: (0 10)}
    commands:
      - {unit: mage, cast: bomb}
      - {time: 10 ticks, unit: cleansed, cast: cleanse}
      - {time: 20 ticks, unit: mage, cast: kill, target: killed}
