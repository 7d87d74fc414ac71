# Enemies nearby must walk up to the caster and attack it.
skills:
  challenge:
    cooldown: 12s
    actions: {area: circle radius=8, add_status: challenged}

statuses:
  challenged: {duration: 2s, forces: attack}
