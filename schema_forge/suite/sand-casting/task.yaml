name: sand-casting
description: small aluminium jobs in green sand
types:
  item: object
  pattern: item
  sand: item
  rammer: item
  talc: item
  sieve: item
  spoon: item
  wire: item
  ingot: item
  skimmer: item
  tongs: item
  visor: item
  gauntlets: item
  saw: item
  file: item
  hammer: item
  casting: item
  weight: item
  fixture: object
  flask: fixture
  furnace: fixture
  fan: fixture
  place: object
  bench: place
  melt-bay: place
  store: place
  yard: place
  person: object
  moulder: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): carrying
  (in ?x - item ?y - fixture): ''
  (ready ?x - object): ''
  (hot ?x - object): ''
  (on ?x - fixture): ''
  (closed ?x - fixture): ''
  (full ?x - fixture): ''
  (done ?x - item): ''
  (scrap ?x - item): ''
actions:
  go: ''
  take: ''
  ram-up: ''
  draw-pattern: and cut the gates
  close-mould: ''
  charge: ''
  start-fan: ''
  light: melt the charge
  shut-down: furnace
  skim: ''
  pour: ''
  knock-out: ''
  fettle: ''
problems:
- house-number.pddl
- mould-left-ready.pddl
- for-tomorrow.pddl
