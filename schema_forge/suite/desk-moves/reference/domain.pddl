(define (domain desk-moves)
  (:requirements :strips :typing :negative-preconditions :universal-preconditions)
  (:types person desk crate)
  (:predicates
    (sits ?p - person ?d - desk)
    (unclaimed ?d - desk)
    (things-on ?p - person ?d - desk)
    (packed ?p - person ?c - crate)
    (crate-empty ?c - crate)
    (crate-by ?c - crate ?d - desk)
    (wiped ?d - desk)
    (phone ?p - person ?d - desk))

  (:action pack
    :parameters (?p - person ?d - desk ?c - crate)
    :precondition (and (things-on ?p ?d) (crate-by ?c ?d) (crate-empty ?c))
    :effect (and (packed ?p ?c) (not (things-on ?p ?d)) (not (crate-empty ?c))))

  (:action wheel
    :parameters (?c - crate ?d - desk ?e - desk)
    :precondition (and (crate-by ?c ?d))
    :effect (and (not (crate-by ?c ?d)) (crate-by ?c ?e)))

  (:action release-desk
    :parameters (?p - person ?d - desk)
    :precondition (and (sits ?p ?d) (not (things-on ?p ?d)))
    :effect (and (not (sits ?p ?d)) (unclaimed ?d)))

  (:action clean
    :parameters (?d - desk)
    :precondition (and (unclaimed ?d))
    :effect (and (wiped ?d)))

  (:action allocate
    :parameters (?d - desk ?p - person)
    :precondition (and (unclaimed ?d) (wiped ?d) (forall (?e - desk) (not (sits ?p ?e))))
    :effect (and (sits ?p ?d) (not (unclaimed ?d)) (not (wiped ?d))))

  (:action unpack
    :parameters (?p - person ?c - crate ?d - desk)
    :precondition (and (packed ?p ?c) (crate-by ?c ?d) (sits ?p ?d))
    :effect (and (things-on ?p ?d) (crate-empty ?c) (not (packed ?p ?c))))

  (:action repatch
    :parameters (?p - person ?d - desk ?e - desk)
    :precondition (and (phone ?p ?d) (sits ?p ?e))
    :effect (and (not (phone ?p ?d)) (phone ?p ?e))))
