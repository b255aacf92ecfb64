(define (problem two-lines)
  (:domain cell-passage)
  (:objects
    h1 c1 h2 c2 - flask
    hela cho - line
    m1 m2 - aliquot)
  (:init
    (holds h1 hela) (holds c1 cho) (incubating h1) (incubating c1) (confluent h1) (unused h2) (unused c2)
    (full m1) (full m2) (warm m1) (hood-for cho))
  (:goal (and (holds h2 hela) (holds c2 cho) (incubating h1) (incubating h2) (incubating c1)
              (incubating c2))))
