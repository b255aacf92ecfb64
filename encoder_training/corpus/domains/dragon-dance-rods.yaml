description: Pupils carry the segments of a dancing dragon on rods.
predicates:
  works pupil rod: the pupil holds the rod
  spare-hand pupil: the pupil holds no rod
  racked rod: the rod is in the rack
  height rod notch: the rod is raised to the notch
  up notch notch: the second notch is one above the first
  follows rod rod: the first rod is the next dragon segment behind the second
  aching pupil: the pupil's arms hurt
actions:
  take-up:
    - racked r, spare-hand p, not aching p => works p r, not racked r, not spare-hand p
    - Pick up a rod.
    - A pupil who holds no rod and whose arms do not hurt takes one from the rack. As a result the pupil is working that rod and has no hand to spare, and the rod is out of the rack.
  lift:
    - works p r, height r a, up a b, not aching p => height r b, aching p, not height r a
    - Raise a segment.
    - Pupil ?p, whose arms do not hurt yet, raises the rod ?r they hold from notch ?a to the notch ?b one above. The rod is at ?b instead of ?a, and the pupil's arms ache.
  dip:
    - works p r, height r b, up a b => height r a, not height r b, not aching p
    - Lower a segment.
    - A pupil lets the rod they hold sink from its present notch to the one below. This eases their arms, so that any ache goes away. They keep hold of the rod at its new height.
  ripple:
    - follows r s, height s b, height r a, up a b, not racked r => height r b, not height r a
    - A segment is drawn up by the one ahead.
    - Imagine a wave passing down the dragon. A rod that is out of the rack, and one notch lower than the segment ahead of it, is drawn up level with that segment. It leaves its old notch, and nobody's arms suffer.
  spell:
    - works p r, aching p, spare-hand q, not aching q => works q r, spare-hand p, not works p r, not spare-hand q
    - Take over from a tired pupil.
    - A pupil with aching arms gives their rod to one who holds none and does not ache. The second pupil works it and has no spare hand, and the first has let go. The height is unchanged.
  move-up-line:
    - works p r, works q s, follows r s => works p s, works q r, not works p r, not works q s
    - Neighbours swap rods.
    - The pupils holding two consecutive segments of the dragon exchange rods. Each lets go of their own and works the other's. The segments keep their order and their heights, and aching arms do not matter.
init: racked r1, spare-hand al, height r1 n0, up n0 n1, follows r2 r1
goal: height r1 n1
