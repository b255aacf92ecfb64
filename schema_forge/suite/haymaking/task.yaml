name: haymaking
description: One tractor, one thing on the back at a time, and all the tackle lives in the yard. Forecast's
  good till Sunday.
types:
  place: object
  implement: object
predicates:
  (tractor-at ?p - place): ''
  (track ?p - place ?q - place): ''
  (yard ?p - place): ''
  (hitched ?i - implement): ''
  (hitch-free): ''
  (mower ?i - implement): ''
  (tedder ?i - implement): ''
  (rake ?i - implement): ''
  (baler ?i - implement): ''
  (trailer ?i - implement): ''
  (standing ?p - place): grass
  (cut ?p - place): lying spread out
  (dry ?p - place): ''
  (rowed ?p - place): ''
  (bales ?p - place): ''
  (loaded ?i - implement): ''
  (stacked ?p - place): ?p has hay in the barn
actions:
  drive: ''
  hitch: ''
  unhitch: drop it back where it lives
  mow: ''
  ted: fluff it so it dries
  row-up: Rake into rows for the baler. Won't dry any more after that.
  bale: damp bales burn barns down
  load: a field's a trailerful
  stack: barn's in the yard
problems:
- first-cut.pddl
- bring-it-in.pddl
- two-fields.pddl
