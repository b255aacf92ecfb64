name: ice-rink
description: ice maintenance between sessions
types:
  item: object
  key: item
  cleats: item
  whistle: item
  hose: item
  shovel: item
  slush: item
  trowel: item
  edger: item
  drill: item
  gauge: item
  blade: item
  gloves: item
  spanner: item
  cones: item
  radio: item
  fixture: object
  resurfacer: fixture
  rink: fixture
  gate: fixture
  charger: fixture
  place: object
  garage: place
  rinkside: place
  office: place
  snow-pit: place
predicates:
  (at ?x - object ?l - place): ''
  (here ?l - place): where you are
  (has ?i - item): ''
  (empty ?x - fixture): ''
  (full ?x - fixture): ''
  (open ?x - fixture): ''
  (plugged ?x - fixture ?y - fixture): ''
  (level ?x - fixture): no holes
  (edged ?x - fixture): ''
  (ready ?x - fixture): ''
  (fitted ?x - item ?y - fixture): ''
  (done ?x - fixture): ''
  (cold ?x - object): ''
actions:
  go: ''
  get: pick something up
  clear-ice: skaters off
  patch: ''
  edge: along the boards
  unplug: ''
  change-blade: ''
  fill: hot water
  open-gate: machine gate
  shut-gate: ''
  resurface: ''
  log-depth: closes the job
  let-on: next session
problems:
- after-hockey.pddl
- first-thing.pddl
- quick-flood.pddl
