(define (problem one-crate)
  (:domain desk-moves)
  (:objects
    amy bob - person
    d1 d2 d3 - desk
    c1 - crate)
  (:init
    (sits amy d1) (things-on amy d1) (phone amy d1) (sits bob d2) (things-on bob d2) (phone bob d2)
    (unclaimed d3) (wiped d3) (crate-empty c1) (crate-by c1 d1))
  (:goal (and (things-on amy d2) (phone amy d2) (things-on bob d3) (phone bob d3) (wiped d1))))
