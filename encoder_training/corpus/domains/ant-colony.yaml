description: Ants forage and tend their nest.
predicates:
  antat ant spot: the ant is at the spot
  beside spot spot: the spots are adjacent
  nest spot: the spot is the nest
  crumbat crumb spot: the crumb lies at the spot
  bearing ant crumb: the ant has the crumb in its jaws
  jawsfree ant: the ant carries nothing
  scented spot: a scent trail marks the spot
  stocked crumb: the crumb is in the larder
  queenfed: the queen has eaten
actions:
  scout:
    - antat n a, beside a b, jawsfree n => antat n b, not antat n a
    - An unladen ant walks to an adjacent spot.
    - An ant that carries nothing wanders from its spot to one beside it.
  haul:
    - antat n a, beside a b, bearing n c => antat n b, scented a, not antat n a
    - An ant carries its crumb one step and leaves a scent.
    - An ant with a crumb in its jaws moves to an adjacent spot, and marks the spot that it left with scent.
  seize:
    - antat n s, crumbat c s, jawsfree n => bearing n c, not crumbat c s, not jawsfree n
    - Pick up a crumb.
    - The ant grabs a crumb lying at its own spot. Its jaws must be free, and are not afterwards, and the crumb is off the ground.
  let-go:
    - antat n s, bearing n c => crumbat c s, jawsfree n, not bearing n c
    - Drop the crumb on the ground.
    - The ant opens its jaws and the crumb lies at the spot where the ant is.
  stock:
    - antat n s, nest s, bearing n c => stocked c, jawsfree n, not bearing n c
    - Put a crumb in the larder.
    - At the nest, the ant adds the crumb that it carries to the larder, and its jaws are free.
  feed-queen:
    - antat n s, nest s, stocked c => queenfed, not stocked c
    - Feed the queen from the larder.
    - An ant in the nest gives the queen a stocked crumb, which she eats.
init: antat worker hill, nest hill, beside hill path, beside path hill, crumbat bread path, jawsfree worker
goal: queenfed
