name: home-care-call
description: Morning calls. Hoisting is always a double-up, with the client's own sling. Fresh gloves
  for each wash. Mrs Okafor likes the radio on.
types:
  carer: object
  client: object
  home: object
predicates:
  (carer-at ?c - carer ?h - home): ''
  (lives ?p - client ?h - home): ''
  (gloved ?c - carer): ''
  (in-bed ?p - client): ''
  (in-chair ?p - client): ''
  (washed ?p - client): ''
  (dressed ?p - client): ''
  (sling-on ?p - client): ''
  (fed ?p - client): ''
  (with-food ?p - client): tablets to be taken after a meal
  (medicated ?p - client): ''
  (meds-trained ?c - carer): ''
actions:
  travel: gloves off first
  glove-up: ''
  wash: bed bath; gloves go in the bin
  dress: ''
  fit-sling: over clothes
  hoist: bed to chair, sling comes out after
  breakfast: never lying down
  give-meds: see chart
problems:
- first-call.pddl
- married-couple.pddl
- across-town.pddl
