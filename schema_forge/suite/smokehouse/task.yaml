name: smokehouse
description: cold smoked salmon
types:
  item: object
  fish: item
  knife: item
  steel: item
  pliers: item
  salt: item
  tray: item
  hook: item
  sawdust: item
  lighter: item
  slicer: item
  bag: item
  label: item
  apron: item
  thermometer: item
  fixture: object
  kiln: fixture
  sealer: fixture
  place: object
  wet-room: place
  chiller: place
  smoke-shed: place
  packing-room: place
predicates:
  (at ?x - object ?l - place): ''
  (here ?l - place): where you are
  (has ?i - item): ''
  (clean ?x - object): ''
  (sharp ?x - item): ''
  (cut ?x - item): ''
  (cured ?x - item): ''
  (dry ?x - item): ''
  (smoked ?x - item): ''
  (in ?x - item ?y - object): ''
  (on ?x - fixture): ''
  (done ?x - item): ''
  (frozen ?x - item): ''
actions:
  move: ''
  take: ''
  hone: ''
  fillet: ''
  cure: ''
  rinse: ''
  air-dry: ''
  load: ''
  smoke: light it and leave it
  damp-down: ''
  unload: ''
  warm-up: sealer
  pack: ''
problems:
- one-side.pddl
- kiln-still-going.pddl
- market-order.pddl
