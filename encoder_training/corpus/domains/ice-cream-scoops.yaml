description: Scoops are balanced on cones at a kiosk.
predicates:
  in-tub scoop: the scoop is still in the freezer tub
  seated scoop cone: the scoop is pressed into the cone itself
  upon scoop scoop: the first scoop rests on the second
  crown scoop cone: the scoop is the highest on the cone
  plain cone: the cone has no ice cream
  holds person cone: the person has the cone
  unoccupied person: the person has no cone
actions:
  first-scoop:
    - holds p c, plain c, in-tub s => seated s c, crown s c, not plain c, not in-tub s
    - Fill an empty cone.
    - Someone holding a cone with no ice cream takes a scoop from the tub and presses it in. The scoop is seated in the cone and is also its highest. The cone is no longer plain and the scoop is out of the tub.
  extra-scoop:
    - holds p c, crown t c, in-tub s => upon s t, crown s c, not crown t c, not in-tub s
    - Add another scoop.
    - Person ?p, holding cone ?c, takes scoop ?s out of the tub and balances it on ?t, the highest scoop so far. Afterwards ?s rests on ?t and is the highest, which ?t is not.
  eat-top:
    - holds p c, crown s c, upon s t => crown t c, not crown s c, not upon s t
    - Eat the upper scoop.
    - The holder of a cone eats its highest scoop, which rests on another scoop. The eaten one is gone from the top and from the scoop beneath, and that lower scoop is now the highest.
  eat-last:
    - holds p c, crown s c, seated s c => plain c, not crown s c, not seated s c
    - Eat the only scoop.
    - The holder of a cone licks out its highest scoop, when that is also the one pressed into the cone itself. The scoop is gone on both counts, and the cone, still in hand, is plain again.
  serve:
    - holds a c, unoccupied b, not plain c => holds b c, unoccupied a, not holds a c, not unoccupied b
    - Hand over an ice cream.
    - A cone with some ice cream on it is handed to a person who has no cone. As a result the receiver holds it and is occupied, and the giver no longer has it and is left with none.
  share:
    - crown s c, upon s t, plain d => seated s d, crown s d, crown t c, not crown s c, not upon s t, not plain d
    - Tip the top scoop into an empty cone.
    - Imagine sharing a double. The highest scoop of one cone is tipped off the scoop beneath into a plain cone, where it is both seated and highest. That cone is plain no more, and the lower scoop becomes the top of the first cone.
init: holds al c1, plain c1, in-tub mint, unoccupied bo
goal: holds bo c1
