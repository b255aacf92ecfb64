name: boatyard-antifoul
description: Winter bottom jobs.
types:
  item: object
  slings: item
  props: item
  washer: item
  scraper: item
  sander: item
  mask: item
  tape: item
  primer: item
  antifoul: item
  roller: item
  stirrer: item
  anode: item
  spanner: item
  polish: item
  docket: item
  fixture: object
  boat: fixture
  hoist: fixture
  place: object
  slip: place
  hard: place
  chandlery: place
  shed: place
  person: object
  hand: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): ''
  (afloat ?x - boat): ''
  (secure ?x - object): ''
  (clean ?x - object): ''
  (smooth ?x - object): ''
  (on ?x - item ?y - boat): ''
  (running ?x - fixture): ''
  (done ?x - object): ''
  (insured ?x - boat): ''
actions:
  walk: ''
  get: pick something up
  start-hoist: ''
  stop-hoist: ''
  lift-out: ''
  pressure-wash: ''
  block-off: stand her on the hard
  sand: ''
  mask-up: waterline
  prime: ''
  paint: ''
  peel-tape: ''
  fit-anode: ''
  launch: ''
problems:
- full-job.pddl
- already-ashore.pddl
- owner-paints.pddl
