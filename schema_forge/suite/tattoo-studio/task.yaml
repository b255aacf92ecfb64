name: tattoo-studio
description: One artist, walk-ins and bookings.
types:
  item: object
  form: item
  id-card: item
  design: item
  stencil: item
  razor: item
  soap: item
  gloves: item
  needle: item
  ink: item
  machine: item
  film: item
  spray: item
  camera: item
  marker: item
  fixture: object
  client: fixture
  couch: fixture
  printer: fixture
  place: object
  desk: place
  booth: place
  back-room: place
predicates:
  (at ?x - object ?l - place): ''
  (here ?l - place): where you are
  (has ?i - item): ''
  (clean ?x - object): ''
  (ready ?x - object): ''
  (signed ?x - object): ''
  (on ?x - item ?y - object): ''
  (done ?x - object): ''
  (used ?x - item): ''
  (paid ?x - client): ''
  (nervous ?x - client): ''
actions:
  go: ''
  grab: ''
  check-in: consent
  print-stencil: ''
  wipe-down: couch
  wrap: couch
  set-up: the machine
  prep-skin: ''
  transfer: ''
  tattoo: ''
  dress: aftercare
  bin-sharp: ''
  take-payment: ''
problems:
- walk-in.pddl
- last-booking.pddl
- two-friends.pddl
