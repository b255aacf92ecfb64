description: A hobbyist builds and runs a small model railway.
predicates:
  boxed piece: the track piece is still in its box
  laid piece: the track piece is pinned to the baseboard
  joined piece piece: the first piece leads on to the second
  live piece: the piece has current
  tarnished piece: the rails of the piece are dirty
  on-rails loco piece: the locomotive stands on the piece
  in-cabinet loco: the locomotive is on display
  taken piece: some locomotive stands on the piece
  ballasted piece: the piece has gravel glued round it
actions:
  lay-first:
    - boxed p => laid p, not boxed p
    - pin down a piece of track
    - Unbox a length of track and pin it to the board by itself.
  lay-next:
    - boxed p, laid q => laid p, joined q p, not boxed p
    - extend the line
    - Take ?p out of the box and fix it to the end of ?q, which is already down, so that ?q leads on to it.
  solder-feed:
    - laid p, not ballasted p => live p
    - wire up the track
    - Solder dropper wires to a piece on the board to give it power. Has to be done before any gravel goes on.
  glue-ballast:
    - laid p, not taken p => ballasted p, tarnished p
    - add gravel round the sleepers
    - On laid track with no engine standing on it, spread ballast and drip glue. This always leaves the rails grubby.
  rub-rails:
    - tarnished p => not tarnished p
    - clean the rails
    - Go over dirty rails with the track rubber until they are bright.
  rail-loco:
    - in-cabinet l, laid p, not taken p => on-rails l p, taken p, not in-cabinet l
    - put an engine on the track
    - Lift a locomotive from the display case and set it on a vacant laid piece.
  run:
    - on-rails l a, joined a b, live a, not tarnished a, not taken b => on-rails l b, taken b, not on-rails l a, not taken a
    - drive the engine forward
    - The loco runs from ?a to the adjoining ?b. The piece it starts on must be powered and clean, and the piece ahead unoccupied.
init: boxed p1, boxed p2, in-cabinet mallard
goal: joined p1 p2, on-rails mallard p2, ballasted p2
