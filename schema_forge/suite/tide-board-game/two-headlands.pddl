(define (problem two-headlands)
  (:domain tide-board-game)
  (:objects
    north bar south cove - tile)
  (:init
    (pawn-on north) (next-to bar north) (next-to bar south) (next-to north bar) (next-to south bar)
    (next-to south cove) (next-to cove south) (low bar) (low cove) (driftwood bar) (driftwood cove))
  (:goal (and (burning north) (burning south))))
