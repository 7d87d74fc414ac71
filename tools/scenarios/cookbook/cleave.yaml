# Each attack that lands also does half its damage to the other enemies in front.
skills:
  sword_swing:
    aim: unit
    range: 2
    autocast: true
    wind_up: 200ms
    cooldown: 800ms
    tags: attack
    actions:
      - damage: 60

  cleave:
    passive: true
    actions:
      - add_status: cleaving

statuses:
  cleaving:
    on_hit_landed:
      skill_tags: attack
      anchor: caster
      area: sector radius=4 angle=120
      skip_target: true
      damage: 50% * amount
