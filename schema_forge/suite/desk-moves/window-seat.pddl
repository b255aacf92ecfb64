(define (problem window-seat)
  (:domain desk-moves)
  (:objects
    amy - person
    door window - desk
    c1 - crate)
  (:init
    (sits amy door) (things-on amy door) (phone amy door) (unclaimed window) (crate-empty c1)
    (crate-by c1 window))
  (:goal (and (things-on amy window) (phone amy window))))
