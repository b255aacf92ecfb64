name: mushroom-shed
description: We grow oysters on straw in bags. Started in a garage in 2019, now we supply six restaurants!
  Each bag gives two flushes.
types:
  bag: object
  jar: object
  room: object
predicates:
  (filled ?b - bag): ''
  (pasteurised ?b - bag): ''
  (hot ?b - bag): ''
  (spawned ?b - bag): ''
  (colonised ?b - bag): ''
  (slit ?b - bag): ''
  (kept-in ?b - bag ?r - room): ''
  (dark ?r - room): ''
  (humid ?r - room): ''
  (has-spawn ?j - jar): ''
  (first-picked ?b - bag): ''
  (soaked ?b - bag): ''
  (second-picked ?b - bag): ''
actions:
  fill: straw in
  pasteurise: An hour at 70 C. Would kill anything living in there.
  cool: ''
  inoculate: a jar a bag
  carry: room to room
  colonise: three weeks, no light
  cut-slits: when it's white all through
  mist: The room stays damp until the door's been open for a picking.
  pick-first: They fruit through the slits, given light and damp.
  soak: wakes it up between flushes
  pick-second: same again
problems:
- first-bag.pddl
- second-flush.pddl
- restaurant-order.pddl
