description: Attendants hang coats on a rail of pegs in exchange for tokens.
predicates:
  has_coat patron coat: True if the patron has the coat
  hung coat peg: True if the coat hangs on the peg
  unused peg: True if nothing hangs on the peg
  has_tag patron peg: True if the patron holds the tag of the peg
  beside peg peg: True if the second peg is next to the first
  wet coat: True if the coat is wet
  heated peg: True if the peg is over the radiator
actions:
  check_dry:
    - has_coat p c, unused g, not wet c => hung c g, has_tag p g, not has_coat p c, not unused g
    - Hand in a dry coat.
    - A patron gives up a coat that is not wet, and it is hung on any peg that has nothing on it. The peg is then taken, and the patron, who no longer has the coat, holds the tag for that peg.
  check_wet:
    - has_coat p c, unused g, wet c, heated g => hung c g, has_tag p g, not has_coat p c, not unused g, not wet c
    - Hand in a soaked coat.
    - A patron gives up a wet coat, which may only go on an empty peg over the radiator. The coat hangs there and dries out. The peg is no longer available, and the patron has its tag in place of the coat.
  reclaim:
    - has_tag p g, hung c g => has_coat p c, unused g, not hung c g, not has_tag p g
    - Get a coat back.
    - Imagine the end of the evening. A patron can collect whichever coat hangs on a peg, provided they hold that peg's tag. As a result they surrender the tag and have the coat, which is off the peg, and the peg is empty again.
  shift_along:
    - hung c a, beside a b, unused b, has_tag p a => hung c b, unused a, has_tag p b, not hung c a, not unused b, not has_tag p a
    - Move a coat to the next peg.
    - Coat ?c is moved from peg ?a to the empty neighbouring peg ?b, and patron ?p, who holds the tag for ?a, gets the tag for ?b instead. Peg ?a becomes empty with the coat gone from it, and ?b becomes occupied.
  exchange_coat:
    - has_tag p g, hung o g, has_coat p n, not wet n => hung n g, has_coat p o, not hung o g, not has_coat p n
    - Swap your coat for the stored one.
    - A patron with the tag of a peg hands in a dry coat and takes away the one that was hanging there. The two coats change places, so the peg remains in use and the patron keeps the same tag as before.
  trade_tags:
    - has_tag p a, has_tag q b, not = p q => has_tag p b, has_tag q a, not has_tag p a, not has_tag q b
    - Two patrons swap tags.
    - Two different patrons, each holding the tag of a peg, exchange them. Afterwards each has the tag that the other had and lacks the original one. The attendant is not involved, and all the coats stay on the pegs where they were hung.
init: has_coat ida mac, wet mac, unused g1, heated g1, unused g2, beside g1 g2
goal: hung mac g2
