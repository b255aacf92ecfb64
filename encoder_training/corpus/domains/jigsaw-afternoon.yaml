description: A family does a jigsaw on the dining table.
predicates:
  in-box piece: The piece is in the box.
  on-table piece: The piece lies loose on the table.
  on-floor piece: The piece has fallen on the floor.
  face-up piece: The picture side of the piece shows.
  corner piece: The piece has two straight edges.
  mates piece piece: The first piece interlocks with the second.
  set piece: The piece is in its final position.
  cat-on-table: The cat is on the table.
actions:
  tip-out:
    - in-box p => on-table p, not in-box p
    - get a piece out of the box
    - A piece is shaken from the box onto the table, whichever way up it happens to be.
  flip:
    - on-table p, not face-up p => face-up p
    - turn a piece over
    - A loose piece on the table that shows its cardboard back is turned to show the picture.
  place-corner:
    - on-table p, face-up p, corner p, not cat-on-table => set p, not on-table p
    - start with a corner
    - A face-up corner piece needs no neighbour. It goes from the loose pile into position, if the cat is out of the way.
  place-adjoining:
    - on-table p, face-up p, mates p q, set q, not cat-on-table => set p, not on-table p
    - fit a piece to another
    - The loose, upturned piece ?p is pressed into its match ?q, which is already in position. Impossible with the cat there.
  cat-swipes:
    - cat-on-table, on-table p => on-floor p, not on-table p, not face-up p
    - the cat knocks a piece off
    - From its seat on the table the cat bats a loose piece to the carpet, where it lands picture down.
  retrieve:
    - on-floor p => on-table p, not on-floor p
    - pick up a fallen piece
    - Someone crawls under the chairs and returns the piece to the table.
  shoo:
    - cat-on-table => not cat-on-table
    - chase the cat away
    - The cat is lifted off the table, under protest.
init: in-box p1, on-floor p2, corner p1, mates p2 p1, cat-on-table
goal: set p2
