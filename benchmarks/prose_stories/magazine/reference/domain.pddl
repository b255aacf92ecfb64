(define (domain magazine)
  (:requirements :strips :typing)
  (:types
    article photo - object)
  (:predicates
    (written ?a - article)
    (proofread ?a - article)
    (illustrated ?a - article)
    (published ?a - article)
    (unused ?p - photo))

  ; An article that is written can be proofread.
  (:action proofread
    :parameters (?a - article)
    :precondition (and (written ?a))
    :effect (and (proofread ?a)))

  ; A written article can be illustrated with an unused photo, which is then no longer unused.
  (:action illustrate
    :parameters (?a - article ?p - photo)
    :precondition (and (written ?a) (unused ?p))
    :effect (and (illustrated ?a) (not (unused ?p))))

  ; An article can be published when it is both proofread and illustrated.
  (:action publish
    :parameters (?a - article)
    :precondition (and (proofread ?a) (illustrated ?a))
    :effect (and (published ?a))))
