# A copy of the caster for 10 s, which deals 30% damage and takes double. The wolf has half of the caster's power and
# health.
skills:
  mirror_image:
    cooldown: 30s
    actions: {offset: (0 1), spawn: {copy: caster, lifetime: 10s, status: illusory}}
  call_wolf:
    cooldown: 30s
    actions: {offset: (0 -1), spawn: {unit: spirit_wolf, status: bonded}}

units:
  spirit_wolf: {health: 1, radius: 0.5, speed: 6, stats: {power: 0}}

statuses:
  illusory:
    outgoing: {multiply: 30%}
    incoming: {multiply: 2}
  bonded:
    modifiers:
      power: {add: 50% * at_cast(caster.power)}
      max_health: {set: 50% * at_cast(caster.max_health)}
