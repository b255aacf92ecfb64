description: A child mounts cogs on a line of axles.
predicates:
  mounted cog axle: the cog is on the axle
  bare axle: the axle has no cog
  boxed cog: the cog is in the toy box
  adjacent axle axle: the second axle is next after the first
  clockwise cog: the cog is spinning clockwise
  anticlockwise cog: the cog is spinning anticlockwise
  cranked axle: the axle has the handle
actions:
  mount-next:
    - boxed c, bare b, adjacent a b, mounted d a => mounted c b, not boxed c, not bare b
    - Add a cog beside another.
    - A cog is taken out of the toy box and pushed on a bare axle, provided the axle just before it already carries a cog. As a result the new cog is mounted and its axle is no longer bare.
  drive-from-clockwise:
    - mounted c a, mounted d b, adjacent a b, clockwise c => anticlockwise d, not clockwise d
    - A clockwise cog turns its neighbour.
    - Cog ?c on axle ?a is spinning clockwise and meshes with cog ?d on the next axle ?b. This sets ?d spinning anticlockwise and ends any clockwise spin it had. Cog ?c carries on as before.
  drive-from-anticlockwise:
    - mounted c a, mounted d b, adjacent a b, anticlockwise c => clockwise d, not anticlockwise d
    - An anticlockwise cog turns its neighbour.
    - A mounted cog that is spinning anticlockwise drives the cog on the next axle after its own. The driven cog then spins clockwise, and not anticlockwise, whatever it was doing before. The driving cog is unaffected.
  move-handle:
    - cranked a, adjacent a b, mounted c b => cranked b, clockwise c, not cranked a, not anticlockwise c
    - Move the handle on and wind.
    - Pull the handle off its axle, fit it on the next one, which must carry a cog, and give it a twirl. The handle is now on that axle only, and the cog there spins clockwise rather than anticlockwise.
  change-cog:
    - mounted o a, boxed n, not clockwise o, not anticlockwise o => mounted n a, boxed o, not mounted o a, not boxed n
    - Replace a still cog.
    - Imagine wanting a different colour. A cog that is spinning in neither direction can be pulled off its axle and dropped in the box, while one from the box takes its place. The new cog is on the axle and out of the box.
  shift-cog:
    - mounted c a, adjacent a b, bare b, not cranked a => mounted c b, bare a, not mounted c a, not bare b
    - Move a cog to the next axle.
    - A cog is lifted from an axle that does not have the handle and put on the next axle along, which must be bare. Its old axle is left bare, and the new one now carries the cog.
init: mounted red a1, clockwise red, adjacent a1 a2, bare a2, boxed blue, cranked a1
goal: anticlockwise blue
