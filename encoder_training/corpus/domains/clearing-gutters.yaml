description: A householder works round the eaves with a ladder.
predicates:
  leans ladder section: the ladder leans against the gutter section
  beside section section: the first section adjoins the second
  footed ladder: the ladder's feet are wedged
  up person ladder: the person is up the ladder
  grounded person: the person is on the ground
  manned ladder: somebody is on the ladder
  clogged section: the section is full of leaves
  flows section: water has been seen to run freely in the section
  guarded section: the section has leaf mesh on it
actions:
  move-ladder:
    - leans l a, beside a b, grounded p, not manned l => leans l b, not leans l a, not footed l
    - shift the ladder along
    - Somebody on the ground walks an unoccupied ladder from ?a to the neighbouring ?b. Its feet will need wedging again.
  wedge:
    - grounded p, not footed l => footed l
    - make the ladder steady
    - From the ground, kick chocks under the feet of a wobbly ladder.
  climb:
    - grounded p, footed l, not manned l => up p l, manned l, not grounded p
    - go up the ladder
    - One at a time, and only when it is secured, a person may climb the ladder.
  descend:
    - up p l => grounded p, not up p l, not manned l
    - come down
    - The person climbs back to earth, leaving the ladder free.
  scoop:
    - up p l, leans l s, clogged s => not clogged s
    - dig the leaves out
    - From the top of the ladder, scoop the muck from the blocked section that it rests on.
  flush:
    - up p l, leans l s, not clogged s => flows s
    - run a hose through the gutter
    - Pour water in the cleared section at the ladder's head and watch it drain away.
  fit-mesh:
    - up p l, leans l s, flows s, not guarded s => guarded s
    - clip on a leaf guard
    - An open section that is known to drain gets a mesh cover, fitted from the ladder.
init: leans alu front, beside front side, grounded pat, clogged side
goal: guarded side, grounded pat
