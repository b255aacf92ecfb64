(define (problem swap)
  (:domain desk-moves)
  (:objects
    amy bob - person
    d1 d2 - desk
    c1 c2 - crate)
  (:init
    (sits amy d1) (things-on amy d1) (phone amy d1) (sits bob d2) (things-on bob d2) (phone bob d2)
    (crate-empty c1) (crate-empty c2) (crate-by c1 d1) (crate-by c2 d1))
  (:goal (and (things-on amy d2) (phone amy d2) (things-on bob d1) (phone bob d1))))
