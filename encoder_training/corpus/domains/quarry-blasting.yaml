description: Rock is won from the benches of a limestone quarry. No machine work is done on a bench while it is cordoned off.
predicates:
  rig-at rig bench: Indicates whether the drill rig is on the bench
  ramp bench bench: Indicates whether a ramp leads from the first bench to the second
  rig-free bench: Indicates whether the bench has no rig on it
  drilled bench: Indicates whether the bench has shot holes
  loaded bench: Indicates whether the holes are charged
  cordoned bench: Indicates whether sentries keep people away
  rubble bench: Indicates whether broken rock lies on the bench
  won bench: Indicates whether the bench's stone has reached the crusher
  surveyed bench: Indicates whether the face has been profiled
actions:
  track-rig:
    - rig-at r a, ramp a b, rig-free b, not cordoned b => rig-at r b, rig-free a, not rig-at r a, not rig-free b
    - Drive the drill to another ledge.
    - Rig crawls along a ramp - leaves one bench empty - takes up the other, which had no rig on it.
  drill:
    - rig-at r b, not cordoned b => drilled b
    - Bore holes in the rock.
    - Rig on the bench - mast up - a row of shot holes sunk behind the face.
  charge:
    - drilled b, rig-free b => loaded b
    - Fill the holes for the blast.
    - Holes already bored - rig gone from the bench - the licensed shotfirer loads and stems each one.
  post-sentries:
    - loaded b => cordoned b
    - Keep everyone back.
    - Shot is charged - siren sounds - a sentry stands on every approach to the bench.
  fire:
    - loaded b, cordoned b => rubble b, not loaded b, not drilled b
    - Set off the blast.
    - Area sealed - shot ready - button pressed - the face comes down as a heap, charges spent, holes gone.
  all-clear:
    - cordoned b, not loaded b => not cordoned b
    - Let people back in.
    - No live charge left in the bench - long siren - sentries stand down.
  muck-out:
    - rubble b, not cordoned b => won b, not rubble b
    - Clear the broken stone.
    - Face shovel digs the heap away - all of it goes to the crusher.
init: rig-at r1 top, ramp top low, rig-free low
goal: won top
