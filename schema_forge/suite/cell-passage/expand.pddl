(define (problem expand)
  (:domain cell-passage)
  (:objects
    v1 v2 v3 - flask
    vero - line
    m1 m2 m3 - aliquot)
  (:init
    (holds v1 vero) (in-hood v1) (confluent v1) (hood-for vero) (unused v2) (unused v3) (full m1)
    (full m2) (warm m3))
  (:goal (and (holds v2 vero) (holds v3 vero) (confluent v2) (confluent v3) (incubating v1))))
