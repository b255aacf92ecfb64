name: milking-parlour
description: For the relief milker. Cows with red tape are on antibiotics and their milk must NOT reach
  the tank, not even what's left in the cluster.
types:
  cow: object
  stall: object
predicates:
  (waiting ?c - cow): ''
  (in-stall ?c - cow ?s - stall): ''
  (vacant ?s - stall): ''
  (red-tape ?c - cow): ''
  (prepped ?c - cow): ''
  (milked ?c - cow): ''
  (dipped ?c - cow): ''
  (grazing ?c - cow): ''
  (to-bucket ?s - stall): line goes to the dump bucket, not the tank
  (tainted ?s - stall): residue
  (in-tank ?c - cow): her milk was kept
actions:
  let-in: ''
  prep: strip and wipe before the cups go on
  divert: ''
  reconnect: back to the tank
  milk-to-tank: the usual
  milk-to-dump: red tapes
  flush: Hot water through the cluster, stall empty. Mind where the water ends up.
  dip: iodine afterwards, every cow
  let-out: ''
problems:
- two-cows.pddl
- treated-first.pddl
- left-in-a-state.pddl
