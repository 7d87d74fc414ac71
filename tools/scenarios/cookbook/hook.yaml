# Drags the first enemy that it meets to the caster. It can do nothing on the way.
skills:
  grapple:
    aim: direction
    range: 11
    wind_up: 200ms
    cooldown: 10s
    actions:
      - start_carrier: grapple_head

carriers:
  grapple_head:
    motion: straight
    speed: 24
    range: 11
    area: circle radius=0.5
    max_hits: 1
    on_hit:
      damage: 90
      pull: {towards: caster, speed: 30, holds: grappled}

statuses:
  grappled: {tags: stunned}
