(define (domain cell-passage)
  (:requirements :strips :typing :negative-preconditions :universal-preconditions :conditional-effects)
  (:types flask line aliquot)
  (:predicates
    (holds ?f - flask ?l - line)
    (unused ?f - flask)
    (in-hood ?f - flask)
    (incubating ?f - flask)
    (confluent ?f - flask)
    (rinsed ?f - flask)
    (detached ?f - flask)
    (hood-clean)
    (hood-for ?l - line)
    (warm ?m - aliquot)
    (full ?m - aliquot))

  (:action wipe-hood
    :parameters ()
    :precondition (and (forall (?f - flask) (not (in-hood ?f))))
    :effect (and (hood-clean) (forall (?l - line) (not (hood-for ?l)))))

  (:action set-up-hood
    :parameters (?l - line)
    :precondition (and (hood-clean))
    :effect (and (hood-for ?l) (not (hood-clean))))

  (:action bring-in
    :parameters (?f - flask ?l - line)
    :precondition (and (incubating ?f) (holds ?f ?l) (hood-for ?l))
    :effect (and (in-hood ?f) (not (incubating ?f))))

  (:action warm-medium
    :parameters (?m - aliquot)
    :precondition (and (full ?m))
    :effect (and (warm ?m)))

  (:action rinse
    :parameters (?f - flask)
    :precondition (and (in-hood ?f))
    :effect (and (rinsed ?f)))

  (:action trypsinise
    :parameters (?f - flask)
    :precondition (and (in-hood ?f) (rinsed ?f) (confluent ?f))
    :effect (and (detached ?f) (not (confluent ?f))))

  (:action split
    :parameters (?f - flask ?l - line ?g - flask ?m - aliquot)
    :precondition (and (in-hood ?f) (holds ?f ?l) (detached ?f) (unused ?g) (full ?m) (warm ?m))
    :effect (and (holds ?g ?l) (in-hood ?g) (not (unused ?g)) (not (full ?m)) (not (detached ?f))
                 (not (rinsed ?f))))

  (:action put-back
    :parameters (?f - flask)
    :precondition (and (in-hood ?f) (not (detached ?f)))
    :effect (and (incubating ?f) (not (in-hood ?f))))

  (:action grow
    :parameters (?f - flask)
    :precondition (and (incubating ?f))
    :effect (and (confluent ?f))))
