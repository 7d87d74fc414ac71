# The caster goes back to the place and the health that it had 3 s ago.
skills:
  rewind:
    cooldown: 60s
    passive_actions: {add_status: remembering}
    actions:
      teleport: {ago: 3s}
      set_health: caster.health_ago(3s)

statuses:
  remembering: {records: 3s}
