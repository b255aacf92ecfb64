(define (domain stables)
  (:requirements :strips :typing)
  (:types
    horse stall - object)
  (:predicates
    (in ?h - horse ?s - stall)
    (empty ?s - stall)
    (clean ?s - stall))

  ; He can lead a horse from its stall to an empty stall, which leaves the first one empty.
  (:action lead
    :parameters (?h - horse ?a - stall ?b - stall)
    :precondition (and (in ?h ?a) (empty ?b))
    :effect (and (in ?h ?b) (empty ?a) (not (in ?h ?a)) (not (empty ?b))))

  ; He can sweep a stall while it is empty, and it is then clean.
  (:action sweep
    :parameters (?s - stall)
    :precondition (and (empty ?s))
    :effect (and (clean ?s))))
