# Team 0 starts in the south-west and team 1 in the north-east. Turned half round, the map is the same.
map:
  ground: polygon points=(-59 -59)(50 -59)(59 -50)(59 59)(-50 59)(-59 50)

walls:
  jungle:
    area:
      - polygon points=(-46 -26)(-38 -28)(-30 -20)(-33 -16)(-41 -18)(-46 -14)
      - polygon points=(-26 -46)(-28 -38)(-20 -30)(-16 -33)(-18 -41)(-14 -46)
      - polygon points=(46 26)(38 28)(30 20)(33 16)(41 18)(46 14)
      - polygon points=(26 46)(28 38)(20 30)(16 33)(18 41)(14 46)
      - polygon points=(-46 -8)(-42 -7)(-41 2)(-42 10)(-46 13)
      - polygon points=(-8 -46)(-7 -42)(2 -41)(10 -42)(13 -46)
      - polygon points=(46 8)(42 7)(41 -2)(42 -10)(46 -13)
      - polygon points=(8 46)(7 42)(-2 41)(-10 42)(-13 46)
      - polygon points=(-46 20)(-41 16)(-35 23)(-46 35)
      - polygon points=(20 -46)(16 -41)(23 -35)(35 -46)
      - polygon points=(46 -20)(41 -16)(35 -23)(46 -35)
      - polygon points=(-20 46)(-16 41)(-23 35)(-35 46)
      - polygon points=(-26 -16)(-14 -4)(-18 0)(-23 -5)(-29 -11)
      - polygon points=(-16 -26)(-4 -14)(0 -18)(-5 -23)(-11 -29)
      - polygon points=(26 16)(14 4)(18 0)(23 5)(29 11)
      - polygon points=(16 26)(4 14)(0 18)(5 23)(11 29)
      - polygon points=(-31 17)(-21 7)(-25 3)(-30 7)(-34 13)
      - polygon points=(17 -31)(7 -21)(3 -25)(7 -30)(13 -34)
      - polygon points=(31 -17)(21 -7)(25 -3)(30 -7)(34 -13)
      - polygon points=(-17 31)(-7 21)(-3 25)(-7 30)(-13 34)
  brush:
    blocks: sight
    area:
      - polygon points=(-58 36)(-55 37)(-54 46)(-58 47)
      - polygon points=(36 -58)(37 -55)(46 -54)(47 -58)
      - polygon points=(58 -36)(55 -37)(54 -46)(58 -47)
      - polygon points=(-36 58)(-37 55)(-46 54)(-47 58)
      - polygon points=(-14 2)(-10 1)(-9 5)(-14 9)(-17 6)
      - polygon points=(2 -14)(1 -10)(5 -9)(9 -14)(6 -17)
      - polygon points=(14 -2)(10 -1)(9 -5)(14 -9)(17 -6)
      - polygon points=(-2 14)(-1 10)(-5 9)(-9 14)(-6 17)
      - polygon points=(-45 14.5)(-42 12)(-39 14)(-45 18.5)
      - polygon points=(14.5 -45)(12 -42)(14 -39)(18.5 -45)
      - polygon points=(45 -14.5)(42 -12)(39 -14)(45 -18.5)
      - polygon points=(-14.5 45)(-12 42)(-14 39)(-18.5 45)
  # It has a ford in each lane and in each half of the jungle.
  river:
    blocks: walking
    area:
      - polygon points=(-9 5)(-6 5.5)(-5 9)(-17 21)(-20 20.5)(-21 17)
      - polygon points=(9 -5)(6 -5.5)(5 -9)(17 -21)(20 -20.5)(21 -17)
      - polygon points=(-27 23)(-24 23.5)(-23 27)(-37 41)(-40 40.5)(-41 37)
      - polygon points=(27 -23)(24 -23.5)(23 -27)(37 -41)(40 -40.5)(41 -37)

routes:
  top: (-48 -48) (-51 -36) (-51 43) (-43 51) (36 51) (48 48)
  middle: (-48 -48) (-38 -38) (38 38) (48 48)
  bottom: (-48 -48) (-36 -51) (43 -51) (51 -43) (51 36) (48 48)
