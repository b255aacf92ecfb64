(define (problem story)
  (:domain lamps)
  (:requirements :negative-preconditions)
  (:objects
    hall gym office - room)
  (:init
    (adjoins gym hall)
    (adjoins hall gym)
    (adjoins hall office)
    (adjoins office hall)
    (at hall)
    (lit gym)
    (lit office))
  (:goal (and (not (lit gym)) (not (lit office)) (at hall))))
