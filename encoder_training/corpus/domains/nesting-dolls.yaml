description: A collector nests wooden dolls and sets them out on shelves.
predicates:
  stands doll shelf: the doll stands by itself on the shelf
  within doll doll: the first doll is directly inside the second
  hollow doll: the doll has nothing inside
  ajar doll: the doll's top half is off
  fits doll doll: the first doll is small enough to go in the second
  under shelf shelf: the first shelf is just below the second
  lit shelf: the shelf has a lamp
actions:
  nest:
    - stands a s, stands b s, fits a b, hollow b, ajar b, not ajar a => within a b, not stands a s, not hollow b
    - Put one doll in another.
    - A closed doll is placed in an open, empty one that it is small enough to fit. Both must be standing on the same shelf. The small doll is then inside the large one and no longer stands on the shelf, and the large one is not empty.
  unnest:
    - within a b, stands b s, ajar b => stands a s, hollow b, not within a b
    - Take out the inner doll.
    - Imagine looking into an opened doll that stands on a shelf and finding another directly inside. The action lifts the inner doll out and stands it on that same shelf. As a result the outer doll is empty, although it remains open.
  open-and-unnest:
    - within a b, stands b s, not ajar b, lit s => stands a s, hollow b, ajar b, not within a b
    - Twist open a doll and empty it.
    - On a shelf with a lamp, where the seam can be seen, a closed doll standing there is twisted open and the doll directly inside it is taken out. The inner doll now stands on that shelf, and the outer is left open and empty.
  rehouse:
    - within a b, stands b s, stands c s, ajar b, ajar c, hollow c, fits a c => within a c, hollow b, not within a b, not hollow c
    - Move an inner doll to another host.
    - Doll ?a goes from inside ?b to inside ?c. Both hosts must stand open on shelf ?s, and ?c must be empty and large enough for ?a. Afterwards ?b is the empty one, and ?c, which contains ?a, is not.
  raise:
    - stands a s, under s t, not ajar a, lit t => stands a t, not stands a s
    - Move a doll up to a lit shelf.
    - Lift a doll from the shelf it stands on to the shelf just above. The doll must be shut, and the upper shelf must have a lamp. It then stands on the upper shelf and not on the lower. Whatever is inside travels with it.
  lower:
    - stands a s, under t s, not ajar a, hollow a => stands a t, not stands a s
    - Move an empty doll down.
    - Bring a doll down from the shelf it stands on to the shelf just below. The doll must be shut and have nothing inside; lighting does not matter. It then stands on the lower shelf and has gone from the upper one.
init: stands big low, within wee big, lit low, lit high, under low high
goal: stands wee high
