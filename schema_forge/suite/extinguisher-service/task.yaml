name: extinguisher-service
description: Extended service on water extinguishers.
types:
  item: object
  extinguisher: item
  spare: item
  spanner: item
  torch: item
  mirror: item
  o-ring: item
  grease: item
  funnel: item
  additive: item
  regulator: item
  goggles: item
  scales: item
  pin: item
  label: item
  pen: item
  bracket: item
  fixture: object
  vice: fixture
  cylinder: fixture
  place: object
  corridor: place
  van: place
  drain: place
  workshop: place
  person: object
  technician: person
predicates:
  (at ?x - object ?l - place): ''
  (has ?p - person ?i - item): ''
  (empty ?x - item): ''
  (open ?x - object): ''
  (checked ?x - item): ''
  (full ?x - item): ''
  (charged ?x - item): ''
  (in ?x - item ?y - object): ''
  (done ?x - item): ''
  (covered ?x - place): has a stand-in
  (dented ?x - item): ''
actions:
  go: ''
  take: ''
  leave-spare: ''
  discharge: ''
  clamp: ''
  unclamp: ''
  head-off: ''
  inspect: the lining
  refill: ''
  head-on: ''
  open-gas: ''
  shut-gas: ''
  pressurise: ''
  tag: finished
problems:
- five-years-up.pddl
- let-off-by-pupils.pddl
- look-inside-first.pddl
