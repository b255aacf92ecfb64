description: Pegs jump over one another on a board.
predicates:
  occupied hole: a peg is in the hole
  free hole: the hole has no peg
  in-line hole hole hole: the three holes lie in a row
  next-to hole hole: the holes are neighbours
  spare-peg: the player has a spare peg
  slide-allowed: the one slide has not been used
actions:
  jump:
    - in-line a b c, occupied a, occupied b, free c => free a, free b, occupied c, not occupied a, not occupied b, not free c
    - A peg jumps over its neighbour into a free hole, and the neighbour is removed.
    - Three holes are in a row, the first two with pegs and the last free. The first peg leaps to the last hole and the middle peg is taken, so the first two holes are free and the third is occupied.
  slide:
    - next-to a b, occupied a, free b, slide-allowed => occupied b, free a, not occupied a, not free b, not slide-allowed
    - Once in a game, move a peg to the free hole beside it.
    - If the slide has not been used, a peg may shift to a neighbouring free hole, leaving its own hole free. No more slides are allowed afterwards.
  insert-spare:
    - spare-peg, free h => occupied h, not free h, not spare-peg
    - Put the spare peg on the board.
    - The player places their spare peg in a free hole, which becomes occupied. They have no spare after that.
  lift-peg:
    - occupied h, not spare-peg => free h, spare-peg, not occupied h
    - Take a peg off the board to keep as a spare.
    - A player without a spare pulls a peg from its hole and keeps it. The hole is left free.
init: in-line h1 h2 h3, next-to h3 h2, occupied h1, free h2, free h3, spare-peg, slide-allowed
goal: occupied h3, free h1, free h2
