description: treat a cut and a sprain
types: {supply: soap gauze antiseptic bandage ice towel cold_pack}
predicates:
  has helper supply: the helper has the supply
  hands_clean helper: the helper has washed their hands
  bleeding casualty: the casualty is bleeding
  disinfected casualty: the wound is free of germs
  dressed casualty: the wound is covered
  swollen casualty: the casualty has a swelling
  lying_down casualty: the casualty is lying down
actions:
  wash_hands:
    - has h soap => hands_clean h
    - wash your hands with soap
    - A helper who has soap scrubs until their hands are clean.
  lay_down:
    - not lying_down c => lying_down c
    - help the injured person lie down
    - The casualty, who is upright, is eased to the floor.
  apply_pressure:
    - has h gauze, hands_clean h, bleeding c => not bleeding c, not has h gauze, not hands_clean h
    - press gauze on the cut to stop the bleeding
    - With clean hands the helper presses gauze on a bleeding wound. The bleeding stops, but the gauze is ruined and the hands are dirty.
  disinfect:
    - has h antiseptic, hands_clean h, not bleeding c => disinfected c
    - dab antiseptic on the wound
    - After the bleeding has stopped, a helper with clean hands applies antiseptic.
  bandage_wound:
    - has h bandage, disinfected c => dressed c, not has h bandage
    - wrap the wound in a bandage
    - The helper's bandage is used to cover a disinfected wound.
  make_cold_pack:
    - has h ice, has h towel => has h cold_pack, not has h ice, not has h towel
    - wrap ice in a towel
    - Ice and a towel are combined to make a cold pack.
  cool_swelling:
    - has h cold_pack, swollen c, lying_down c => not swollen c
    - hold the cold pack on the sprain
    - The cold pack brings down the swelling of a casualty who is lying down.
init: has kit soap1, has kit gauze1, has kit antiseptic1, has kit bandage1, has kit ice1, has kit towel1, bleeding max, swollen max
goal: dressed max, not swollen max
