# Attacks come `attack_speed` times a second, and the swing shortens with them. A frenzy adds 150%.
units:
  duellist: {health: 600, radius: 0.5, speed: 5, stats: {attack_speed: 1}, skills: [thrust, frenzy]}

skills:
  thrust:
    aim: unit
    range: 2
    autocast: true
    tags: attack
    wind_up: 300ms / caster.attack_speed
    rate: caster.attack_speed
    actions: {damage: 10}
  frenzy:
    actions: {add_status: frenzied}

statuses:
  frenzied:
    duration: 6s
    modifiers:
      attack_speed: {percent: 150%}
