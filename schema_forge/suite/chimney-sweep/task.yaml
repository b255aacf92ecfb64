name: chimney-sweep
description: house calls, open fires and stoves
types:
  item: object
  sheet: item
  rods: item
  brush: item
  vacuum: item
  pellet: item
  lighter: item
  torch: item
  ladder: item
  cowl: item
  pad: item
  scraper: item
  fixture: object
  flue: fixture
  window: fixture
  place: object
  van: place
  lounge: place
  roof: place
  garden: place
  person: object
  sweep: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): carrying
  (open ?x - object): ''
  (clean ?x - object): ''
  (fitted ?x - item ?y - fixture): ''
  (done ?x - object): signed off
  (ready ?x - object): ''
  (tested ?x - object): ''
  (paid ?x - person): ''
actions:
  go: ''
  get: ''
  sheet-up: before any mess
  open-up: register plate
  sweep-flue: ''
  shut-window: ''
  close-up: soot out, plate back
  fit-cowl: ''
  smoke-test: ''
  sheet-down: ''
  certificate: paperwork
problems:
- annual.pddl
- jackdaws.pddl
- two-hearths.pddl
