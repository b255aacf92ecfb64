description: Two partners practise throws and holds in a dojo.
predicates:
  on-mat judoka: the judoka is on the mat
  barefoot judoka: the judoka has no shoes on
  upright judoka: the judoka is standing
  grips judoka judoka: the first judoka has hold of the second's jacket
  off-balance judoka: the judoka's balance is broken
  floored judoka: the judoka is lying on the mat
  pins judoka judoka: the first judoka holds the second down
  has-ippon judoka: the judoka has won the exchange
actions:
  bow-on:
    - barefoot j, not on-mat j => on-mat j, upright j
    - step onto the mat
    - A judoka at the edge, shoes off, bows and comes to stand on the tatami.
  take-grip:
    - upright a, upright b, not = a b => grips a b
    - grab your partner's jacket
    - Both standing, ?a takes sleeve and lapel of a partner ?b.
  break-grip:
    - grips a b, not off-balance b => not grips a b
    - shake off their hold
    - While still steady on the feet, ?b rips free from the hands of ?a.
  unbalance:
    - grips a b, upright a => off-balance b
    - pull your partner off balance
    - From a standing position, the one who has the grip tugs the other onto their toes.
  hip-throw:
    - grips a b, off-balance b, not off-balance a => floored b, not upright b, not off-balance b
    - throw your partner
    - Well balanced and keeping the grip, ?a turns in and wheels the tottering ?b over the hip. That ends the tottering, as ?b lies flat.
  hold-down:
    - grips a b, floored b => pins a b, not upright a
    - pin them to the floor
    - The gripper drops from standing onto the fallen partner and traps them.
  count-out:
    - pins a b => has-ippon a, not pins a b, not grips a b
    - hold on until time is called
    - After twenty seconds of the pin, the one on top is awarded the win and lets go completely.
init: barefoot aki, barefoot ben
goal: has-ippon aki
