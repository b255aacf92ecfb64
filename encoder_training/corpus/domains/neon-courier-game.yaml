description: A side-scrolling video game in which a skater races over city rooftops and builds up a boost.
predicates:
  on-roof roof: the skater is on the roof
  gap roof roof: a short gap lies from the first roof to the second
  chasm roof roof: a long gap lies from the first roof to the second
  rail roof roof: a rail runs from the first roof to the second
  boosted: the boost meter is full
  has-beacon roof: the roof has a save beacon
  saved-at roof: the current save point is the roof
  drone-over roof: a police drone hovers over the roof
  tagged roof: the roof bears the skater's graffiti
actions:
  hop:
    - on-roof a, gap a b => on-roof b, not on-roof a
    - Jump a small gap.
    - Tap A at the edge and you'll clear any short gap, landing on the next roof. It costs no boost.
  rocket-jump:
    - on-roof a, chasm a b, boosted => on-roof b, not on-roof a, not boosted
    - Boost over a wide gap.
    - With a full meter, hold A to blast across a long gap. You touch down on the far side with the meter drained.
  grind:
    - on-roof a, rail a b, not drone-over b => on-roof b, boosted, not on-roof a
    - Slide along a rail.
    - Ride the rail to the roof at its end and your meter fills up. It won't work if the cops are hovering over the landing.
  shockwave:
    - on-roof r, drone-over r, boosted => not drone-over r, not boosted
    - Knock out the drone.
    - Dump a full meter into a pulse that fries the drone right above you.
  spray:
    - on-roof r, not drone-over r, not tagged r => tagged r
    - Paint your tag.
    - Found a clean roof with nothing watching from overhead? Press Y while standing there to leave your mark.
  save:
    - on-roof new, has-beacon new, saved-at old, not = new old => saved-at new, not saved-at old
    - Touch a checkpoint.
    - Skate through a different beacon and it replaces your earlier save point. You only ever get the one slot.
  respawn:
    - on-roof a, saved-at b, not = a b => on-roof b, not on-roof a, not boosted
    - Go back to the checkpoint.
    - Bail out from wherever you are and reappear at your save point. Your graffiti is kept, but any boost is lost.
init: on-roof r1, saved-at r1, rail r1 r2, chasm r2 r3, has-beacon r3
goal: tagged r3
