# Each kill adds 3 power, for up to 10 kills. Death loses half of them.
variables:
  souls: {cap: 10}

skills:
  reaper:
    passive: true
    actions: {add_status: reaping}

statuses:
  reaping:
    modifiers:
      power: {add: 3 * holder.souls}
    on_kill: {change_variable: souls}
    on_death: {change_variable: {variable: souls, set: caster.souls / 2}}
