description: Floor slabs are cast in reusable shutters.
predicates:
  formed slab shutter: the shutter is set up around the slab
  available shutter: the shutter is in the yard
  oiled shutter: the shutter is coated with release agent
  reinforced slab: steel mesh is tied in
  wet slab: the slab is fresh concrete
  compacted slab: trapped air has been shaken out
  hard slab: the slab has cured
  full batch: the batch has not been used
  slump-ok batch: the batch passed its workability test
actions:
  oil:
    - available f => oiled f
    - Grease the formwork.
    - A shutter lying in the yard is sprayed so that concrete will not stick to it.
  set-form:
    - available f, oiled f => formed s f, not available f
    - Box in the slab.
    - A greased shutter that is not in use elsewhere is staked out round the slab's footprint and is tied up there.
  tie-steel:
    - formed s f, not wet s, not hard s => reinforced s
    - Lay the rebar.
    - Fixers wire mesh together inside the formwork. It is too late for that once any concrete is in, whether fresh or set.
  slump-test:
    - full b => slump-ok b
    - Check the mix.
    - A cone is filled from an unused load and lifted off, and the load is approved.
  pour:
    - formed s f, reinforced s, full b, slump-ok b => wet s, not full b
    - Pour the concrete.
    - An approved load is emptied down the chute into the shuttered bay, burying the steel under fresh concrete.
  vibrate:
    - wet s => compacted s
    - Shake out the bubbles.
    - The poker is dipped every half metre while the concrete is still liquid, leaving it dense and without voids.
  cure:
    - wet s, compacted s => hard s, not wet s
    - Let it set.
    - The vibrated slab spends a week under polythene and turns from slurry into stone.
  strike:
    - formed s f, hard s => available f, not formed s f, not oiled f
    - Take the formwork off.
    - The shutter is prised from a cured slab and returned to the yard, its coating worn away.
init: available f1, full b1
goal: hard garage, available f1
