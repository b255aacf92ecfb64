(define (domain ferry)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    car port - object)
  (:predicates
    (parked ?c - car ?p - port)
    (docked ?p - port)
    (aboard ?c - car)
    (deck-free))

  (:action sail
    :parameters (?a - port ?b - port)
    :precondition (and (docked ?a) (not (docked ?b)))
    :effect (and (docked ?b) (not (docked ?a))))

  (:action load
    :parameters (?c - car ?p - port)
    :precondition (and (parked ?c ?p) (docked ?p) (deck-free) (not (aboard ?c)))
    :effect (and (aboard ?c) (not (parked ?c ?p)) (not (deck-free))))

  (:action unload
    :parameters (?c - car ?p - port)
    :precondition (and (aboard ?c) (docked ?p))
    :effect (and (parked ?c ?p) (deck-free) (not (aboard ?c)))))
