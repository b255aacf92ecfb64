(define (problem three-fires)
  (:domain tide-board-game)
  (:objects
    dune flat rock spit cliff - tile)
  (:init
    (pawn-on rock) (next-to flat dune) (next-to flat rock) (next-to dune flat) (next-to rock flat)
    (next-to spit rock) (next-to spit cliff) (next-to rock spit) (next-to cliff spit) (low flat)
    (low spit) (driftwood flat) (driftwood spit) (driftwood dune) (high-tide))
  (:goal (and (burning dune) (burning rock) (burning cliff))))
