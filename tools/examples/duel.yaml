skills:
  cleave: {aim: direction, cooldown: 1s, actions: {area: sector radius=4 angle=60, damage: 30}}
units:
  knight: {health: 100, radius: 0.5, speed: 4, skills: cleave}
