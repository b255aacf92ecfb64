name: pool-plant
description: morning round at the leisure centre pool
types:
  item: object
  key: item
  sign: item
  net: item
  vacuum: item
  kit: item
  tablet: item
  chlorine: item
  gloves: item
  visor: item
  logbook: item
  spanner: item
  hose: item
  float: item
  fixture: object
  pump: fixture
  filter: fixture
  strainer: fixture
  valve: fixture
  pool: fixture
  cover: fixture
  place: object
  poolside: place
  plant-room: place
  reception: place
  store: place
  person: object
  attendant: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): ''
  (on ?x - fixture): ''
  (open ?x - fixture): ''
  (clean ?x - fixture): ''
  (tested ?x - fixture): ''
  (ready ?x - fixture): ''
  (done ?x - item): filled in
  (faulty ?x - object): ''
actions:
  walk: ''
  collect: pick something up
  switch-off: ''
  switch-on: ''
  open-drain: waste valve
  shut-drain: ''
  empty-strainer: ''
  backwash: ''
  roll-back: cover
  hoover: pool floor
  test-water: ''
  dose: makes the pool ready
  write-up: ''
  open-to-public: ''
problems:
- monday.pddl
- filter-day.pddl
- after-the-gala.pddl
