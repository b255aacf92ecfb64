(define (domain milking-parlour)
  (:requirements :strips :typing :negative-preconditions)
  (:types cow stall)
  (:predicates
    (waiting ?c - cow)
    (in-stall ?c - cow ?s - stall)
    (vacant ?s - stall)
    (red-tape ?c - cow)
    (prepped ?c - cow)
    (milked ?c - cow)
    (dipped ?c - cow)
    (grazing ?c - cow)
    (to-bucket ?s - stall)
    (tainted ?s - stall)
    (in-tank ?c - cow))

  (:action let-in
    :parameters (?c - cow ?s - stall)
    :precondition (and (waiting ?c) (vacant ?s))
    :effect (and (in-stall ?c ?s) (not (waiting ?c)) (not (vacant ?s))))

  (:action prep
    :parameters (?c - cow ?s - stall)
    :precondition (and (in-stall ?c ?s))
    :effect (and (prepped ?c)))

  (:action divert
    :parameters (?s - stall)
    :precondition (and)
    :effect (and (to-bucket ?s)))

  (:action reconnect
    :parameters (?s - stall)
    :precondition (and (to-bucket ?s))
    :effect (and (not (to-bucket ?s))))

  (:action milk-to-tank
    :parameters (?c - cow ?s - stall)
    :precondition (and (in-stall ?c ?s) (prepped ?c) (not (milked ?c)) (not (red-tape ?c))
                       (not (to-bucket ?s)) (not (tainted ?s)))
    :effect (and (milked ?c) (in-tank ?c)))

  (:action milk-to-dump
    :parameters (?c - cow ?s - stall)
    :precondition (and (in-stall ?c ?s) (prepped ?c) (not (milked ?c)) (red-tape ?c) (to-bucket ?s))
    :effect (and (milked ?c) (tainted ?s)))

  (:action flush
    :parameters (?s - stall)
    :precondition (and (vacant ?s) (to-bucket ?s))
    :effect (and (not (tainted ?s))))

  (:action dip
    :parameters (?c - cow ?s - stall)
    :precondition (and (in-stall ?c ?s) (milked ?c))
    :effect (and (dipped ?c)))

  (:action let-out
    :parameters (?c - cow ?s - stall)
    :precondition (and (in-stall ?c ?s) (dipped ?c))
    :effect (and (grazing ?c) (vacant ?s) (not (in-stall ?c ?s)))))
