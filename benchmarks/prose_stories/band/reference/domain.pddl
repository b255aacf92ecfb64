(define (domain band)
  (:requirements :strips :typing)
  (:types
    instrument pupil - object)
  (:predicates
    (in-store ?i - instrument)
    (plays ?p - pupil ?i - instrument)
    (has ?p - pupil ?i - instrument)
    (ready ?p - pupil))

  ; An instrument that is in the store can be lent to a pupil who plays it, who then has it.
  (:action lend
    :parameters (?i - instrument ?p - pupil)
    :precondition (and (in-store ?i) (plays ?p ?i))
    :effect (and (has ?p ?i) (not (in-store ?i))))

  ; A pupil who has an instrument can rehearse, and is then ready.
  (:action rehearse
    :parameters (?p - pupil ?i - instrument)
    :precondition (and (has ?p ?i))
    :effect (and (ready ?p)))

  ; A pupil can hand an instrument back to the store.
  (:action hand-back
    :parameters (?p - pupil ?i - instrument)
    :precondition (and (has ?p ?i))
    :effect (and (in-store ?i) (not (has ?p ?i)))))
