(define (domain lamps)
  (:requirements :strips :typing)
  (:types
    room - object)
  (:predicates
    (at ?r - room)
    (adjoins ?a - room ?b - room)
    (lit ?r - room))

  ; She can walk from a room to an adjoining room.
  (:action walk
    :parameters (?a - room ?b - room)
    :precondition (and (at ?a) (adjoins ?a ?b))
    :effect (and (at ?b) (not (at ?a))))

  ; She can switch off the light of the room that she is in, if it is lit.
  (:action switch-off
    :parameters (?r - room)
    :precondition (and (at ?r) (lit ?r))
    :effect (and (not (lit ?r)))))
