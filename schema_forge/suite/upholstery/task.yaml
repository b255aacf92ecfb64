name: upholstery
description: re-cover chairs
types:
  item: object
  chair: item
  chisel: item
  mallet: item
  webbing: item
  stretcher: item
  stapler: item
  foam: item
  glue: item
  fabric: item
  shears: item
  chalk: item
  braid: item
  mask: item
  needle: item
  fixture: object
  compressor: fixture
  extractor: fixture
  place: object
  bench: place
  booth: place
  store: place
  cutting-table: place
  person: object
  upholsterer: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): ''
  (bare ?x - item): ''
  (cut ?x - item): ''
  (on ?x - item ?y - item): fixed to
  (running ?x - fixture): ''
  (done ?x - item): ''
  (worn ?x - item): ''
  (sold ?x - item): ''
actions:
  move: ''
  pick-up: ''
  rip-down: back to the frame
  start: ''
  stop: ''
  web: ''
  stick-foam: spray glue
  cut-cover: for a chair
  cover: ''
  trim: braid, last job
problems:
- dining-chair.pddl
- friday-afternoon.pddl
- odd-pair.pddl
