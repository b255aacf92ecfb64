name: pub-cellar
description: Cellar jobs before we open.
types:
  item: object
  cask: item
  mallet: item
  spile: item
  tap: item
  chock: item
  cleaner: item
  goggles: item
  bucket: item
  glass: item
  clip: item
  dipstick: item
  torch: item
  fixture: object
  line: fixture
  cooler: fixture
  place: object
  cellar: place
  bar: place
  yard: place
predicates:
  (at ?x - object ?l - place): ''
  (here ?l - place): where you are
  (has ?i - item): ''
  (ready ?x - object): ''
  (open ?x - object): ''
  (clean ?x - object): ''
  (on ?x - object): running or on sale
  (in ?x - item ?y - object): ''
  (joined ?x - object ?y - object): ''
  (checked ?x - object): ''
  (empty ?x - object): ''
actions:
  walk: ''
  take: pick something up
  stillage: rack a cask
  vent: ''
  tap-cask: ''
  wash: small kit
  switch-on: cooler
  uncouple: ''
  clean-line: ''
  sample: taste it
  couple: ''
  put-on-sale: ''
problems:
- new-guest-ale.pddl
- bitter-ran-out.pddl
- for-the-weekend.pddl
