# One order draws the bow and a second lets go. Range, width and damage grow for 2 s, and the archer walks slowly
# meanwhile.
skills:
  piercing_arrow:
    aim: direction
    charge_up: 2s
    walks: true
    holds_on_caster: drawing
    cooldown: 8s
    actions: {start_carrier: piercing_arrow}

carriers:
  piercing_arrow:
    motion: straight
    speed: 30
    range: 6 + 5 * charged
    area: circle radius=0.2
    end_area: circle radius=1
    growth: charged / 2
    on_hit: {damage: 50 + 50 * charged}

statuses:
  drawing:
    modifiers:
      speed: {percent: -50%}
