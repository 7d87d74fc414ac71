# Dies, and 3 s later rises on the spot with half its health. It can do so once a minute.
skills:
  reincarnation:
    passive: true
    actions: {add_status: deathless}

statuses:
  deathless:
    on_death:
      trigger_cooldown: 60s
      revive: {share: 50%, after: 3s}
