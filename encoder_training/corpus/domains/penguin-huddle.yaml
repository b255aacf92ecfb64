description: Penguins shuffle about a huddle and mind eggs.
predicates:
  at bird spot: the bird stands on the spot
  open spot: nobody is on the spot
  inward spot spot: the second spot is one step nearer the centre than the first
  broods bird egg: the egg is on the bird's feet
  unladen bird: the bird has no egg
  cold bird: the bird is chilled
  loose egg spot: the egg lies on the ice at the spot
actions:
  press-in:
    - at b s, inward s t, open t, cold b => at b t, open s, not at b s, not open t, not cold b
    - A cold bird moves inward.
    - A chilled penguin steps from its spot to an unoccupied one a step nearer the centre and warms up there. The spot it came from is vacated and open to others, while the inner spot is now taken by the bird.
  edge-out:
    - at b s, inward t s, open t, unladen b => at b t, open s, cold b, not at b s, not open t
    - Step towards the edge.
    - A penguin with no egg steps from its spot to an unoccupied one a step farther from the centre, where the wind chills it. The inner spot is left open, and the outer spot, where the bird now stands, is taken.
  rotate:
    - at a s, at b t, inward s t, cold a, not cold b => at a t, at b s, not at a s, not at b t
    - A warm bird swaps with a cold one.
    - Chilled bird ?a on ?s changes places with warm bird ?b on ?t, where ?t is one step nearer the centre than ?s. Each leaves its own spot and stands on the other. Their temperatures do not change at once.
  roll-egg-in:
    - at a s, at b t, inward s t, broods a e, unladen b => broods b e, unladen a, not broods a e, not unladen b
    - Pass the egg to an inner neighbour.
    - Imagine two penguins, the receiver standing one step nearer the centre than the giver. The giver rolls the egg from its feet onto those of the receiver, provided the receiver has none. As a result the giver is without an egg and the receiver is brooding it.
  scoop:
    - at b s, loose e s, unladen b, not cold b => broods b e, not loose e s, not unladen b
    - Rescue an egg from the ice.
    - A warm penguin that has no egg nudges up one that lies on the ice at the spot where it stands. The egg is off the ice and on the bird's feet, and the bird no longer counts as being without an egg.
  fumble:
    - at b s, broods b e, cold b => loose e s, unladen b, not broods b e
    - A shivering bird drops its egg.
    - A chilled penguin loses hold of the egg on its feet. The egg comes to lie on the ice at the spot where the bird is standing, and the bird, which stays there and is still cold, is left with no egg.
init: at pip rim, inward rim core, open core, cold pip, unladen pip, loose e1 core
goal: broods pip e1
