name: headstone-lettering
description: Inscriptions, in the shop.
types:
  item: object
  order: item
  pencil: item
  rule: item
  chisel: item
  dummy: item
  goggles: item
  sponge: item
  size: item
  leaf: item
  brush: item
  pumice: item
  paint: item
  camera: item
  fixture: object
  stone: fixture
  fan: fixture
  place: object
  office: place
  shop: place
  yard: place
predicates:
  (at ?x - object ?l - place): ''
  (here ?l - place): where you are
  (has ?i - item): ''
  (ready ?x - object): ''
  (clean ?x - object): ''
  (marked ?x - object): ''
  (cut ?x - object): ''
  (approved ?x - object): ''
  (coated ?x - object ?y - item): ''
  (on ?x - fixture): ''
  (done ?x - object): invoiced
  (cracked ?x - object): ''
actions:
  go: ''
  fetch: ''
  rub-down: get the face ready
  set-out: draw the letters
  send-proof: family says yes
  fan-on: ''
  fan-off: ''
  carve: ''
  wash-off: ''
  paint-letters: ''
  gild: ''
  invoice: ''
problems:
- plain-slate.pddl
- gold-on-granite.pddl
- two-families.pddl
