# Stops the next spell with all of its effects, and then heals.
skills:
  ward:
    cooldown: 10s
    actions: {add_status: warded}

statuses:
  warded:
    duration: 1.5s
    uses: 1
    immune_to: spell
    on_resisted: {anchor: caster, heal: 60}
