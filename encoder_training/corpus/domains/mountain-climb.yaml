description: A climber works up a mountain from ledge to ledge.
predicates:
  on-ledge ledge: the climber is on the ledge
  route ledge ledge: a pitch leads from the first ledge up to the second
  icy ledge: the ledge is covered in ice
  crampons-on: the climber wears crampons
  rested: the climber is rested
  sheltered ledge: the ledge is out of the wind
  rope-fixed ledge: a rope is anchored at the ledge
  has-rope: the climber carries a rope
  flag-on ledge: a flag is planted on the ledge
actions:
  climb-rock:
    - on-ledge a, route a b, rested, not icy b => on-ledge b, not on-ledge a, not rested
    - Climb to the next ledge, if it has no ice.
    - A rested climber follows a pitch up to a ledge that is free of ice, and arrives there tired.
  climb-ice:
    - on-ledge a, route a b, rested, icy b, crampons-on => on-ledge b, not on-ledge a, not rested
    - Climb to an icy ledge in crampons.
    - The same as a rock climb, except that the ledge above is icy, so crampons must be worn. It takes a rested climber and tires them.
  strap-crampons:
    - not crampons-on => crampons-on
    - Put on crampons.
    - The climber, not wearing crampons so far, straps them to both boots.
  bivouac:
    - on-ledge l, sheltered l, not rested => rested
    - Rest on a sheltered ledge.
    - A tired climber sleeps on the ledge they have reached, which must be out of the wind, and wakes rested.
  fix-rope:
    - on-ledge l, has-rope => rope-fixed l, not has-rope
    - Anchor the rope here.
    - The climber ties the rope that they carry to their ledge and leaves it there.
  abseil:
    - on-ledge a, route b a, rope-fixed a => on-ledge b, not on-ledge a
    - Slide down a fixed rope.
    - From a ledge with an anchored rope, the climber descends the pitch to the ledge below.
  plant-flag:
    - on-ledge l, not flag-on l => flag-on l
    - Plant a flag.
    - The climber marks the ledge where they stand with a flag, unless one is already there.
init: on-ledge foot, route foot mid, route mid top, icy top, sheltered mid, rested, has-rope
goal: flag-on top, on-ledge mid
