# The rules that english.xlsx, german.xlsx and chinese.xlsx each hold.
damage_types:
  fire: {resistance: 12.5%}
units:
  法师: {health: 500|580|660, radius: 0.57, speed: 5.125, stats: {power: 50}, skills: [flame_strike, mend]}
  tank: {health: 12500, radius: 0.75, speed: 5.125, stats: {armour: 0.3}}
  boss: {health: 123456789012, radius: 2, stats: {power: -1.5}}
skills:
  flame_strike:
    aim: point
    range: 12
    cooldown: 7.5s
    actions:
      - {delay: 500ms, area: circle radius=2.5|3, damage: {amount: 70|110 + 60% * caster.power, type: fire}}
      - {delay: 1s, area: circle radius=4, add_status: scorched}
  mend: {cooldown: 2s, autocast: true, actions: {heal: 1250}}
statuses:
  scorched: {duration: 1.5s, tags: [burning, slowed], modifiers: {speed: {percent: -30%}}}
