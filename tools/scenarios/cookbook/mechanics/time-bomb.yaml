# Bursts after 2 s or when its holder dies, as the caster's damage. A cleanse defuses it.
skills:
  time_bomb:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {add_status: ticking}

statuses:
  ticking:
    duration: 2s
    tags: magic
    on_expire: {area: circle radius=3, damage: 100}
    on_death: {acts_for: applier, area: circle radius=3, damage: 100}
