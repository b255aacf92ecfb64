description: make compost and use it in pots
types: {item: scraps leaves fork watering_can compost pot}
predicates:
  carrying gardener item: the gardener is carrying the item
  gardener_at gardener area: the gardener is in the area
  item_at item area: the item is in the area
  has_trees area: there are trees in the area
  heap_at area: a compost heap has been started in the area
  damp area: the heap in the area is moist
  turned area: the heap in the area has been aerated
  potted pot: the pot is filled
actions:
  move:
    - gardener_at g a => gardener_at g b, not gardener_at g a
    - move to a different area
    - The gardener goes from one area of the garden to another.
  take:
    - gardener_at g a, item_at i a, not carrying g i => carrying g i, not item_at i a
    - take an item
    - The gardener picks up an item in the same area that they are not already carrying, and it no longer lies there.
  rake_leaves:
    - gardener_at g a, has_trees a => carrying g leaves
    - collect dead leaves under the trees
    - In an area with trees the gardener gathers an armful of leaves.
  start_heap:
    - gardener_at g a, carrying g scraps, carrying g leaves => heap_at a, not carrying g scraps, not carrying g leaves
    - layer kitchen scraps and leaves
    - The gardener piles up the scraps and the leaves where they stand, and a heap is started there.
  moisten:
    - gardener_at g a, heap_at a, carrying g watering_can => damp a
    - water the heap
    - At the heap, the gardener uses the watering can to make it damp.
  turn_heap:
    - gardener_at g a, heap_at a, carrying g fork => turned a
    - turn the heap with a fork
    - The fork lets air in to the heap in the gardener's area.
  dig_out:
    - gardener_at g a, heap_at a, damp a, turned a => carrying g compost, not heap_at a
    - dig out the finished compost
    - A heap that is damp and has been turned is dug away, and the gardener has compost.
  fill_pot:
    - carrying g compost, carrying g pot => potted pot, not carrying g compost
    - fill a pot with compost
    - The compost is used to fill a pot that the gardener carries.
init: gardener_at me patio, item_at scraps1 patio, has_trees copse, carrying me fork1, carrying me watering_can1, carrying me pot1
goal: potted pot1
