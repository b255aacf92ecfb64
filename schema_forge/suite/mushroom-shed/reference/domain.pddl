(define (domain mushroom-shed)
  (:requirements :strips :typing :negative-preconditions)
  (:types bag jar room)
  (:predicates
    (filled ?b - bag)
    (pasteurised ?b - bag)
    (hot ?b - bag)
    (spawned ?b - bag)
    (colonised ?b - bag)
    (slit ?b - bag)
    (kept-in ?b - bag ?r - room)
    (dark ?r - room)
    (humid ?r - room)
    (has-spawn ?j - jar)
    (first-picked ?b - bag)
    (soaked ?b - bag)
    (second-picked ?b - bag))

  (:action fill
    :parameters (?b - bag)
    :precondition (and)
    :effect (and (filled ?b)))

  (:action pasteurise
    :parameters (?b - bag)
    :precondition (and (filled ?b) (not (spawned ?b)))
    :effect (and (pasteurised ?b) (hot ?b)))

  (:action cool
    :parameters (?b - bag)
    :precondition (and (hot ?b))
    :effect (and (not (hot ?b))))

  (:action inoculate
    :parameters (?b - bag ?j - jar)
    :precondition (and (pasteurised ?b) (not (hot ?b)) (not (spawned ?b)) (has-spawn ?j))
    :effect (and (spawned ?b) (not (has-spawn ?j))))

  (:action carry
    :parameters (?b - bag ?r - room ?q - room)
    :precondition (and (kept-in ?b ?r))
    :effect (and (not (kept-in ?b ?r)) (kept-in ?b ?q)))

  (:action colonise
    :parameters (?b - bag ?r - room)
    :precondition (and (spawned ?b) (kept-in ?b ?r) (dark ?r))
    :effect (and (colonised ?b)))

  (:action cut-slits
    :parameters (?b - bag)
    :precondition (and (colonised ?b))
    :effect (and (slit ?b)))

  (:action mist
    :parameters (?r - room)
    :precondition (and)
    :effect (and (humid ?r)))

  (:action pick-first
    :parameters (?b - bag ?r - room)
    :precondition (and (slit ?b) (kept-in ?b ?r) (not (dark ?r)) (humid ?r) (not (first-picked ?b)))
    :effect (and (first-picked ?b) (not (humid ?r))))

  (:action soak
    :parameters (?b - bag)
    :precondition (and (first-picked ?b))
    :effect (and (soaked ?b)))

  (:action pick-second
    :parameters (?b - bag ?r - room)
    :precondition (and (soaked ?b) (kept-in ?b ?r) (not (dark ?r)) (humid ?r) (not (second-picked ?b)))
    :effect (and (second-picked ?b) (not (humid ?r)))))
