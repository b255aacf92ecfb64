(define (problem first-light)
  (:domain tide-board-game)
  (:objects
    dune flat - tile)
  (:init
    (pawn-on dune) (next-to dune flat) (next-to flat dune) (low flat) (driftwood flat) (high-tide))
  (:goal (and (burning dune))))
