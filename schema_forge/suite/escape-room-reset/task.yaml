name: escape-room-reset
description: GM cheat sheet for resetting between groups. Some boxes open with a key, the maglock ones
  open from the desk. You've only got one free hand (tablet). Padlocks snap shut by themselves so don't
  lock a key in its own box!! again!!
types:
  item: object
  box: object
  room: object
predicates:
  (gm-in ?r - room): ''
  (door ?r - room ?q - room): ''
  (box-in ?b - box ?r - room): ''
  (lying ?i - item ?r - room): ''
  (stashed ?i - item ?b - box): ''
  (carrying ?i - item): ''
  (hand-free): ''
  (shut ?b - box): ''
  (key-for ?i - item ?b - box): ''
  (maglock ?b - box): ''
  (desk ?r - room): control room
actions:
  walk: ''
  pick-up: ''
  put-down: ''
  unlock: you keep hold of the key
  release: hit the button
  stash: ''
  fish-out: players put things back in the wrong place
  snap-shut: by hand, either kind
problems:
- quick-turnaround.pddl
- tidy-players.pddl
- stag-party.pddl
