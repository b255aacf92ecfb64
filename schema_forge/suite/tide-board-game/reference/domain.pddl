(define (domain tide-board-game)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :conditional-effects)
  (:types tile)
  (:predicates
    (pawn-on ?t - tile)
    (next-to ?t - tile ?u - tile)
    (low ?t - tile)
    (high-tide)
    (driftwood ?t - tile)
    (laden)
    (beacon ?t - tile)
    (burning ?t - tile))

  (:action step
    :parameters (?t - tile ?u - tile)
    :precondition (and (pawn-on ?t) (next-to ?t ?u) (imply (low ?u) (not (high-tide))))
    :effect (and (pawn-on ?u) (not (pawn-on ?t))))

  (:action gather
    :parameters (?t - tile)
    :precondition (and (pawn-on ?t) (driftwood ?t) (not (laden)))
    :effect (and (laden) (not (driftwood ?t))))

  (:action build
    :parameters (?t - tile)
    :precondition (and (pawn-on ?t) (laden) (not (low ?t)) (not (beacon ?t)))
    :effect (and (beacon ?t) (not (laden))))

  (:action kindle
    :parameters (?t - tile)
    :precondition (and (pawn-on ?t) (beacon ?t) (high-tide))
    :effect (and (burning ?t)))

  (:action flood
    :parameters (?t - tile)
    :precondition (and (pawn-on ?t) (not (low ?t)) (not (high-tide)))
    :effect (and (high-tide) (forall (?u - tile) (when (low ?u) (not (driftwood ?u))))))

  (:action ebb
    :parameters ()
    :precondition (and (high-tide))
    :effect (and (not (high-tide)))))
