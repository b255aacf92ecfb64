(define (domain ferry)
  (:requirements :strips :typing)
  (:types car port)
  (:predicates
    (parked ?c - car ?p - port)
    (docked ?p - port)
    (aboard ?c - car)
    (deck-free))

  (:action sail
    :parameters (?from - port ?to - port)
    :precondition (and (docked ?from))
    :effect (and (docked ?to) (not (docked ?from))))

  (:action load
    :parameters (?c - car ?p - port)
    :precondition (and (parked ?c ?p) (docked ?p) (deck-free))
    :effect (and (aboard ?c) (not (parked ?c ?p)) (not (deck-free))))

  (:action unload
    :parameters (?c - car ?p - port)
    :precondition (and (aboard ?c) (docked ?p))
    :effect (and (parked ?c ?p) (deck-free) (not (aboard ?c)))))
