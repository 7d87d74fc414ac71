# The target takes 20% more damage from everyone, and is healed for 40% less.
skills:
  hex_of_frailty:
    aim: unit
    range: 8
    cooldown: 10s
    actions: {add_status: frail}

statuses:
  frail:
    duration: 4s
    incoming:
      - percent: 20%
      - {of: healing, percent: -40%}
