# Gold for each kill. A summon's kill is its owner's too.
variables:
  gold: {start: 500}

skills:
  greed:
    passive: true
    actions: {add_status: greedy}
  call_hound:
    actions: {spawn: {unit: hound, lifetime: 20s}}
  hound_bite:
    aim: unit
    range: 3
    autocast: true
    cooldown: 1s
    actions: {damage: 400}

units:
  hound: {health: 200, radius: 0.5, skills: hound_bite}

statuses:
  greedy:
    on_kill: {change_variable: {variable: gold, by: 40}}
