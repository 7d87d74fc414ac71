variables:
  gold: {start: 100}
  experience: {levels: 100|250|450|700}

skills:
  reward:
    passive: true
    actions: {add_status: rewarding}
  sword:
    price: 300
    passive: true
    actions: {add_status: armed}

statuses:
  rewarding:
    on_kill:
      change_variable: {variable: gold, by: target.bounty}
    on_death:
      area: circle radius=12
      requires: hero
      effects:
        change_variable: {variable: experience, by: caster.bounty}
        who: target
  armed:
    modifiers: {attack: 40}
