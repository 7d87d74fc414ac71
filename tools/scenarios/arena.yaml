# Five heroes a side, and three lanes of soldiers. The heroes' own skills are those in cookbook/ and arena/.
damage_types:
  physical:
    resistance: target.armour / (100 + max(target.armour, -target.armour))

skills:
  strike:
    aim: unit
    range: 1.5
    autocast: true
    autocast_interval: 200ms
    wind_up: 600ms
    cooldown: 400ms
    tags: attack
    actions:
      - damage: {amount: caster.attack, type: physical}

  shoot:
    aim: unit
    range: 7
    autocast: true
    autocast_interval: 200ms
    wind_up: 600ms
    cooldown: 600ms
    tags: attack
    actions:
      - start_carrier: arrow

carriers:
  arrow:
    motion: homing
    speed: 24
    on_hit:
      damage: {amount: caster.attack, type: physical}

units:
  footman: {health: 420, radius: 0.5, speed: 3, respawn: 8s, stats: {attack: 24, armour: 20}, skills: strike}
  archer: {health: 260, radius: 0.4, speed: 3, respawn: 8s, stats: {attack: 18}, skills: shoot}
  tower: {health: 6000, radius: 2, respawn: 60s, stats: {attack: 90, armour: 50}, skills: shoot}

  warden:
    <<: &hero {radius: 0.6, speed: 5, health_regen: 6, respawn: 10s, stats: {attack: 50, armour: 30}}
    health: 1500
    skills: [strike, hammer_blow, shockwave, war_banner]
  reaver:
    <<: *hero
    health: 1400
    skills: [sword_swing, great_axe, coup_de_grace, cleave]
  butcher:
    <<: *hero
    health: 1600
    skills: [strike, grapple, stampede]
  pyromancer:
    <<: *hero
    health: 900
    skills: [shoot, sunfall, wildfire, searing_sweep]
  geomancer:
    <<: *hero
    health: 1000
    skills: [shoot, earth_spikes, mortar]
  huntress:
    <<: *hero
    health: 950
    skills: [shoot, javelin, snare, venom_dart]
  tidecaller:
    <<: *hero
    health: 950
    skills: [shoot, tide, mending_wave]
  dancer:
    <<: *hero
    health: 1100
    skills: [strike, boomerang, blade_dance, ricochet]
  stormcaller:
    <<: *hero
    health: 900
    skills: [shoot, chain_lightning, seeker]
  oracle:
    <<: *hero
    health: 1000
    skills: [shoot, judgement, glass_ward]

scenarios:
  arena:
    seed: 1
    duration: 120s
    units:
      - {unit: warden, team: 0, seat: 0, at: (-34 -18), heading: 0}
      - {unit: pyromancer, team: 0, seat: 1, at: (-34 -9), heading: 0}
      - {unit: huntress, team: 0, seat: 2, at: (-34 0), heading: 0}
      - {unit: tidecaller, team: 0, seat: 3, at: (-34 9), heading: 0}
      - {unit: reaver, team: 0, seat: 4, at: (-34 18), heading: 0}
      - {unit: butcher, team: 1, seat: 5, at: (34 -18), heading: 180}
      - {unit: geomancer, team: 1, seat: 6, at: (34 -9), heading: 180}
      - {unit: dancer, team: 1, seat: 7, at: (34 0), heading: 180}
      - {unit: stormcaller, team: 1, seat: 8, at: (34 9), heading: 180}
      - {unit: oracle, team: 1, seat: 9, at: (34 18), heading: 180}

      - {unit: tower, team: 0, at: (-28 -22), heading: 0}
      - {unit: footman, team: 0, at: (-18 -26.5), count: 10, spacing: (0 1), patrol: (20 -26.5)}
      - {unit: footman, team: 0, at: (-24 -26), count: 9, spacing: (0 1), patrol: (20 -26)}
      - {unit: archer, team: 0, at: (-32 -27.5), count: 12, spacing: (0 1), patrol: (10 -27.5)}
      - {unit: tower, team: 0, at: (-28 0), heading: 0}
      - {unit: footman, team: 0, at: (-18 -4.5), count: 10, spacing: (0 1), patrol: (20 -4.5)}
      - {unit: footman, team: 0, at: (-24 -4), count: 9, spacing: (0 1), patrol: (20 -4)}
      - {unit: archer, team: 0, at: (-32 -5.5), count: 12, spacing: (0 1), patrol: (10 -5.5)}
      - {unit: tower, team: 0, at: (-28 22), heading: 0}
      - {unit: footman, team: 0, at: (-18 17.5), count: 10, spacing: (0 1), patrol: (20 17.5)}
      - {unit: footman, team: 0, at: (-24 18), count: 9, spacing: (0 1), patrol: (20 18)}
      - {unit: archer, team: 0, at: (-32 16.5), count: 12, spacing: (0 1), patrol: (10 16.5)}

      - {unit: tower, team: 1, at: (28 -22), heading: 180}
      - {unit: footman, team: 1, at: (18 -26.5), count: 10, spacing: (0 1), patrol: (-20 -26.5)}
      - {unit: footman, team: 1, at: (24 -26), count: 9, spacing: (0 1), patrol: (-20 -26)}
      - {unit: archer, team: 1, at: (32 -27.5), count: 12, spacing: (0 1), patrol: (-10 -27.5)}
      - {unit: tower, team: 1, at: (28 0), heading: 180}
      - {unit: footman, team: 1, at: (18 -4.5), count: 10, spacing: (0 1), patrol: (-20 -4.5)}
      - {unit: footman, team: 1, at: (24 -4), count: 9, spacing: (0 1), patrol: (-20 -4)}
      - {unit: archer, team: 1, at: (32 -5.5), count: 12, spacing: (0 1), patrol: (-10 -5.5)}
      - {unit: tower, team: 1, at: (28 22), heading: 180}
      - {unit: footman, team: 1, at: (18 17.5), count: 10, spacing: (0 1), patrol: (-20 17.5)}
      - {unit: footman, team: 1, at: (24 18), count: 9, spacing: (0 1), patrol: (-20 18)}
      - {unit: archer, team: 1, at: (32 16.5), count: 12, spacing: (0 1), patrol: (-10 16.5)}
