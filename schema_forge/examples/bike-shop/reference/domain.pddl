(define (domain bike-shop)
  (:requirements :strips :typing :negative-preconditions)
  (:types bike tool fault)
  (:predicates
    (on-floor ?b - bike)
    (on-stand ?b - bike)
    (stand-free)
    (on-wall ?t - tool)
    (in-hand ?t - tool)
    (hands-empty)
    (has-fault ?b - bike ?f - fault)
    (mends ?t - tool ?f - fault))

  (:action hoist
    :parameters (?b - bike)
    :precondition (and (on-floor ?b) (stand-free) (hands-empty))
    :effect (and (on-stand ?b) (not (on-floor ?b)) (not (stand-free))))

  (:action lower
    :parameters (?b - bike)
    :precondition (and (on-stand ?b) (hands-empty))
    :effect (and (on-floor ?b) (stand-free) (not (on-stand ?b))))

  (:action take-tool
    :parameters (?t - tool)
    :precondition (and (on-wall ?t) (hands-empty))
    :effect (and (in-hand ?t) (not (on-wall ?t)) (not (hands-empty))))

  (:action hang-tool
    :parameters (?t - tool)
    :precondition (and (in-hand ?t))
    :effect (and (on-wall ?t) (hands-empty) (not (in-hand ?t))))

  (:action mend
    :parameters (?b - bike ?f - fault ?t - tool)
    :precondition (and (on-stand ?b) (has-fault ?b ?f) (in-hand ?t) (mends ?t ?f))
    :effect (and (not (has-fault ?b ?f)))))
