name: cobbler
description: Resoles and heels. All the sole work is done on a last of the right size, up to and including
  the press. Heel sits on top of the sole so it's off first and on last.
types:
  shoe: object
  last: object
  sole: object
predicates:
  (fits ?l - last ?s - shoe): ''
  (on-last ?s - shoe ?l - last): ''
  (last-free ?l - last): ''
  (heel-on ?s - shoe): ''
  (old-sole ?s - shoe): ''
  (roughed ?s - shoe): ''
  (glued ?s - shoe): ''
  (in-stock ?p - sole): ''
  (cut-for ?p - sole ?s - shoe): right size
  (new-sole ?s - shoe): ''
  (trimmed ?s - shoe): ''
actions:
  mount: ''
  unmount: not with wet glue
  pull-heel: pincers, on the last or off
  strip: old sole off
  rough-up: cement won't take otherwise
  cement: ''
  press: new sole on, glue sets
  trim: edges, on the finisher across the shop - shoe in hand
  nail-heel: needs the last under it too
problems:
- one-brogue.pddl
- pair-of-boots.pddl
- after-lunch.pddl
