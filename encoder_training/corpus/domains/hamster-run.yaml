description: Hamsters move through a run of linked cages that have limited room.
predicates:
  in hamster cage: the hamster is in the cage
  tube cage cage: a tube climbs from the first cage to the second
  cheeks hamster num: the hamster has that many seeds in its cheeks
  succ num num: the second number is one more than the first
  zero num: the number is nought
  stocked cage: the cage's bowl has a seed
  taken cage: a hamster is in the cage
actions:
  climb:
    - in h a, tube a b, cheeks h n, zero n, not taken b => in h b, taken b, not in h a, not taken a
    - Go up a tube.
    - A hamster climbs the tube from its cage to an unoccupied one, which it can do only with no seeds in its cheeks. The upper cage is then taken by it, and the lower is left unoccupied.
  slide:
    - in h b, tube a b, not taken a => in h a, taken a, not in h b, not taken b
    - Go down a tube.
    - Hamster ?h slides from cage ?b down to the unoccupied cage ?a, from which a tube climbs to ?b. Full cheeks are no obstacle. Afterwards ?h is in ?a, which is taken, and ?b is vacated.
  pouch:
    - in h c, stocked c, cheeks h l, succ l m => cheeks h m, not cheeks h l, not stocked c
    - Stuff a seed in the cheeks.
    - A hamster takes the seed from the bowl of the cage it is in. The bowl is left empty, and the number of seeds in its cheeks is replaced by the number one greater.
  unpouch:
    - in h c, not stocked c, cheeks h m, succ l m => cheeks h l, stocked c, not cheeks h m
    - Spit a seed into the bowl.
    - A hamster drops one seed into the empty bowl of its present cage. As a result the bowl is stocked, and the count in its cheeks falls from the current number to the one before.
  squeeze-past:
    - in h a, in g b, tube a b, cheeks h n, zero n => in h b, in g a, not in h a, not in g b
    - Two hamsters pass in a tube.
    - Imagine hamsters at both ends of one tube. Provided the lower one has no seeds in its cheeks, they wriggle past each other. Each leaves its cage for the other's, and both cages remain occupied.
  kick-seed:
    - in h b, stocked b, tube a b, not stocked a => stocked a, not stocked b
    - Kick a seed down the tube.
    - A hamster scuffs the seed out of the bowl in its cage, and it rolls down the tube to the cage below, whose bowl must be empty. The lower bowl is then stocked and the upper is not.
init: in pip c1, taken c1, tube c1 c2, stocked c2, cheeks pip n0, zero n0, succ n0 n1
goal: cheeks pip n1
