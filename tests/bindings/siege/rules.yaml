# For the tests of both C and C#. A knight walks 1 in a tick, and a swing lands 6 ticks after it starts.
variables:
  gold: {start: 100}
routes:
  lane: (0 10) (9 10)
skills:
  swing: {aim: unit, range: 1, tags: attack, wind_up: 200ms, rate: 1, actions: {damage: 40}}
  fog: {learn_at: 1|2|3, aim: point, range: 2, actions: {start_carrier: mist}}
  call: {actions: {spawn: {unit: wolf}}}
  boots: {price: 60, passive: true, actions: {add_status: quick}}
  dodge: {passive: true, actions: {add_status: slippery}}
carriers:
  mist: {motion: still, lifetime: 10s, area: circle radius=1}
statuses:
  quick: {modifiers: {speed: 5}}
  slippery: {incoming: {miss_if: true}}
units:
  knight:
    {health: 100|150|200, radius: 0.5, speed: 30, sight: 5, respawn: 1s, stats: {power: 40}, skills: [swing, fog, call]}
  wolf: {health: 10, radius: 0.5, sight: 1, skills: swing}
  keep: {health: 80, radius: 0.5, vital: true}
