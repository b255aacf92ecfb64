(define (domain escape-room-reset)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions
                 :universal-preconditions)
  (:types item box room)
  (:predicates
    (gm-in ?r - room)
    (door ?r - room ?q - room)
    (box-in ?b - box ?r - room)
    (lying ?i - item ?r - room)
    (stashed ?i - item ?b - box)
    (carrying ?i - item)
    (hand-free)
    (shut ?b - box)
    (key-for ?i - item ?b - box)
    (maglock ?b - box)
    (desk ?r - room))

  (:action walk
    :parameters (?r - room ?q - room)
    :precondition (and (gm-in ?r) (door ?r ?q))
    :effect (and (gm-in ?q) (not (gm-in ?r))))

  (:action pick-up
    :parameters (?r - room ?i - item)
    :precondition (and (gm-in ?r) (lying ?i ?r) (hand-free))
    :effect (and (carrying ?i) (not (lying ?i ?r)) (not (hand-free))))

  (:action put-down
    :parameters (?r - room ?i - item)
    :precondition (and (gm-in ?r) (carrying ?i))
    :effect (and (lying ?i ?r) (hand-free) (not (carrying ?i))))

  (:action unlock
    :parameters (?r - room ?b - box ?i - item)
    :precondition (and (gm-in ?r) (box-in ?b ?r) (shut ?b) (carrying ?i) (key-for ?i ?b))
    :effect (and (not (shut ?b))))

  (:action release
    :parameters (?r - room ?b - box)
    :precondition (and (gm-in ?r) (desk ?r) (maglock ?b) (shut ?b))
    :effect (and (not (shut ?b))))

  (:action stash
    :parameters (?r - room ?b - box ?i - item)
    :precondition (and (gm-in ?r) (box-in ?b ?r) (not (shut ?b)) (carrying ?i))
    :effect (and (stashed ?i ?b) (hand-free) (not (carrying ?i))))

  (:action fish-out
    :parameters (?r - room ?b - box ?i - item)
    :precondition (and (gm-in ?r) (box-in ?b ?r) (not (shut ?b)) (stashed ?i ?b) (hand-free))
    :effect (and (carrying ?i) (not (stashed ?i ?b)) (not (hand-free))))

  (:action snap-shut
    :parameters (?r - room ?b - box)
    :precondition (and (gm-in ?r) (box-in ?b ?r) (not (shut ?b))
                       (forall (?i - item) (imply (key-for ?i ?b) (not (stashed ?i ?b)))))
    :effect (and (shut ?b))))
