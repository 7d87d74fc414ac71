# Slows the target while it is within 8 of the caster, and roots it if the line holds for 2 s. Others who cross the line
# are hurt.
skills:
  soul_chain:
    aim: unit
    range: 6
    cooldown: 12s
    actions: {start_carrier: soul_chain}

carriers:
  soul_chain:
    motion: tether
    range: 8
    lifetime: 2s
    area: circle radius=0.1
    holds: chained
    on_hit: {damage: 40}
    on_end: {add_status: bound}

statuses:
  chained:
    modifiers:
      speed: {percent: -20%}
  bound: {duration: 1s, tags: rooted}
