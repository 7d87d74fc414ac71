# For a second no enemy can aim at the caster or hit it, and shots that home in on it are lost.
skills:
  vanish:
    cooldown: 10s
    actions: {add_status: vanished}

statuses:
  vanished: {duration: 1s, untargetable: true}
