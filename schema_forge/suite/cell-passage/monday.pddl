(define (problem monday)
  (:domain cell-passage)
  (:objects
    old new - flask
    hela - line
    m1 - aliquot)
  (:init
    (holds old hela) (incubating old) (confluent old) (unused new) (full m1))
  (:goal (and (holds new hela) (incubating old) (incubating new))))
