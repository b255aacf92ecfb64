name: racket-stringing
description: Restrings at the club shop.
types:
  item: object
  racket: item
  ticket: item
  snips: item
  string: item
  awl: item
  pliers: item
  clamp: item
  grommets: item
  stencil: item
  ink: item
  grip: item
  tape: item
  bag: item
  dampener: item
  fixture: object
  machine: fixture
  place: object
  counter: place
  workroom: place
  stockroom: place
  person: object
  stringer: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): carrying
  (empty ?x - object): ''
  (in ?x - item ?y - object): ''
  (on ?x - fixture): ''
  (ready ?x - object): ''
  (tight ?x - item): ''
  (tied ?x - item): ''
  (marked ?x - item): ''
  (done ?x - item): back with the customer
  (urgent ?x - item): ''
actions:
  go: ''
  pick-up: ''
  cut-out: old strings
  new-grommets: ''
  power-up: ''
  set-tension: ''
  mount: ''
  string-up: mains and crosses
  tie-off: ''
  dismount: ''
  logo: ''
  regrip: ''
  hand-back: ''
problems:
- broke-a-main.pddl
- the-works.pddl
- doubles-pair.pddl
