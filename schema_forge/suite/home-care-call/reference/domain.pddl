(define (domain home-care-call)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :equality)
  (:types carer client home)
  (:predicates
    (carer-at ?c - carer ?h - home)
    (lives ?p - client ?h - home)
    (gloved ?c - carer)
    (in-bed ?p - client)
    (in-chair ?p - client)
    (washed ?p - client)
    (dressed ?p - client)
    (sling-on ?p - client)
    (fed ?p - client)
    (with-food ?p - client)
    (medicated ?p - client)
    (meds-trained ?c - carer))

  (:action travel
    :parameters (?c - carer ?h - home ?g - home)
    :precondition (and (carer-at ?c ?h) (not (gloved ?c)))
    :effect (and (not (carer-at ?c ?h)) (carer-at ?c ?g)))

  (:action glove-up
    :parameters (?c - carer)
    :precondition (and)
    :effect (and (gloved ?c)))

  (:action wash
    :parameters (?c - carer ?h - home ?p - client)
    :precondition (and (carer-at ?c ?h) (lives ?p ?h) (in-bed ?p) (gloved ?c) (not (dressed ?p)))
    :effect (and (washed ?p) (not (gloved ?c))))

  (:action dress
    :parameters (?c - carer ?h - home ?p - client)
    :precondition (and (carer-at ?c ?h) (lives ?p ?h) (washed ?p))
    :effect (and (dressed ?p)))

  (:action fit-sling
    :parameters (?c - carer ?h - home ?p - client)
    :precondition (and (carer-at ?c ?h) (lives ?p ?h) (dressed ?p))
    :effect (and (sling-on ?p)))

  (:action hoist
    :parameters (?c - carer ?h - home ?d - carer ?p - client)
    :precondition (and (carer-at ?c ?h) (carer-at ?d ?h) (not (= ?c ?d)) (lives ?p ?h) (in-bed ?p)
                       (sling-on ?p))
    :effect (and (in-chair ?p) (not (in-bed ?p)) (not (sling-on ?p))))

  (:action breakfast
    :parameters (?c - carer ?h - home ?p - client)
    :precondition (and (carer-at ?c ?h) (lives ?p ?h) (in-chair ?p))
    :effect (and (fed ?p)))

  (:action give-meds
    :parameters (?c - carer ?h - home ?p - client)
    :precondition (and (carer-at ?c ?h) (lives ?p ?h) (meds-trained ?c) (imply (with-food ?p) (fed ?p)))
    :effect (and (medicated ?p))))
