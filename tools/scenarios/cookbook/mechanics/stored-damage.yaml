# Marks the target for 3 s. Then it takes half of the damage that it took meanwhile again.
variables:
  marked_damage: {of: status}

skills:
  death_mark:
    aim: unit
    range: 6
    cooldown: 60s
    actions: {add_status: death_marked}

statuses:
  death_marked:
    duration: 3s
    on_after_damage: {change_variable: {variable: marked_damage, by: amount}}
    on_expire: {damage: 50% * status.marked_damage}
