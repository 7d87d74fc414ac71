# Stuns and roots last 30% less.
skills:
  grit:
    passive: true
    actions: {add_status: gritty}

statuses:
  gritty:
    incoming: {of: duration, status_tags: [stunned, rooted], percent: -30%}
