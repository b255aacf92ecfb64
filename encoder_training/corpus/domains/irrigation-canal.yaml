description: Sluices send water to rice terraces.
predicates:
  has_water terrace: the terrace is flooded
  feeds terrace terrace: water can run from the first terrace to the second
  spring terrace: a spring rises on the terrace
  leaking terrace: the bank of the terrace has a breach
  planted terrace: rice is growing on the terrace
  mature terrace: the rice is ripe
  have_seedlings: the farmer has seedlings
  reaped terrace: the rice has been cut
actions:
  tap_spring:
    - spring t, not leaking t => has_water t
    - Flood a terrace from its spring.
    - A terrace with a spring and sound banks fills with water.
  open_sluice:
    - has_water a, feeds a b, not leaking b => has_water b, not has_water a
    - Let water down to the next terrace.
    - The water of a flooded terrace runs off into the one that it feeds, which must not leak. The upper terrace is left dry.
  patch_bank:
    - leaking t, not has_water t => not leaking t
    - Repair a bank.
    - The breach in a dry terrace is plugged with clay.
  transplant:
    - has_water t, have_seedlings, not planted t => planted t, not have_seedlings
    - Plant rice in a flooded terrace.
    - The farmer sets all the seedlings in a flooded terrace where nothing is growing yet.
  ripen:
    - planted t, has_water t => mature t, not has_water t
    - Let the rice grow.
    - Planted rice drinks up the water of its terrace and matures.
  reap:
    - mature t, not has_water t => reaped t, not mature t, not planted t
    - Harvest a dry terrace.
    - When the terrace has no water on it, the ripe rice is cut and nothing is left growing.
init: spring high, feeds high low, leaking low, have_seedlings
goal: reaped low
