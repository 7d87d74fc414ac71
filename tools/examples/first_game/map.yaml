map:
  ground: box from=(-30 -8) to=(30 8)

walls:
  rock: polygon points=(-3 2)(3 2)(2 8)(-2 8)
  bush:
    area: box from=(-4 -8) to=(4 -5)
    blocks: sight

routes:
  lane: (-24 0) (0 -1) (24 0)
