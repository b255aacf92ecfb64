(define (domain marquee-crew)
  (:requirements :strips :typing :negative-preconditions)
  (:types marquee pitch)
  (:predicates
    (on-lorry ?m - marquee)
    (pitch-clear ?p - pitch)
    (scanned ?p - pitch)
    (framed ?m - marquee ?p - pitch)
    (staked ?m - marquee)
    (roofed ?m - marquee)
    (floored ?m - marquee)
    (furnished ?m - marquee))

  (:action scan
    :parameters (?p - pitch)
    :precondition (and)
    :effect (and (scanned ?p)))

  (:action raise-frame
    :parameters (?m - marquee ?p - pitch)
    :precondition (and (on-lorry ?m) (pitch-clear ?p))
    :effect (and (framed ?m ?p) (not (on-lorry ?m)) (not (pitch-clear ?p))))

  (:action stake
    :parameters (?m - marquee ?p - pitch)
    :precondition (and (framed ?m ?p) (scanned ?p))
    :effect (and (staked ?m)))

  (:action pull-roof
    :parameters (?m - marquee)
    :precondition (and (staked ?m))
    :effect (and (roofed ?m)))

  (:action lay-floor
    :parameters (?m - marquee)
    :precondition (and (roofed ?m))
    :effect (and (floored ?m)))

  (:action furnish
    :parameters (?m - marquee)
    :precondition (and (floored ?m))
    :effect (and (furnished ?m)))

  (:action clear-furniture
    :parameters (?m - marquee)
    :precondition (and (furnished ?m))
    :effect (and (not (furnished ?m))))

  (:action lift-floor
    :parameters (?m - marquee)
    :precondition (and (floored ?m) (not (furnished ?m)))
    :effect (and (not (floored ?m))))

  (:action drop-roof
    :parameters (?m - marquee)
    :precondition (and (roofed ?m) (not (floored ?m)))
    :effect (and (not (roofed ?m))))

  (:action pull-stakes
    :parameters (?m - marquee)
    :precondition (and (staked ?m) (not (roofed ?m)))
    :effect (and (not (staked ?m))))

  (:action strike
    :parameters (?m - marquee ?p - pitch)
    :precondition (and (framed ?m ?p) (not (staked ?m)))
    :effect (and (on-lorry ?m) (pitch-clear ?p) (not (framed ?m ?p)))))
