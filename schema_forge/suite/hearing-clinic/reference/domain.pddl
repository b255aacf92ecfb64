(define (domain hearing-clinic)
  (:requirements :strips :typing :negative-preconditions)
  (:types patient aid)
  (:predicates
    (examined ?p - patient)
    (wax ?p - patient)
    (in-booth ?p - patient)
    (booth-free)
    (audiogram ?p - patient)
    (impression ?p - patient)
    (mould ?p - patient)
    (boxed ?a - aid)
    (set-for ?a - aid ?p - patient)
    (wearing ?p - patient ?a - aid)
    (verified ?p - patient))

  (:action otoscopy
    :parameters (?p - patient)
    :precondition (and)
    :effect (and (examined ?p)))

  (:action microsuction
    :parameters (?p - patient)
    :precondition (and (examined ?p) (wax ?p))
    :effect (and (not (wax ?p))))

  (:action enter-booth
    :parameters (?p - patient)
    :precondition (and (booth-free))
    :effect (and (in-booth ?p) (not (booth-free))))

  (:action leave-booth
    :parameters (?p - patient)
    :precondition (and (in-booth ?p))
    :effect (and (not (in-booth ?p)) (booth-free)))

  (:action test-hearing
    :parameters (?p - patient)
    :precondition (and (in-booth ?p) (examined ?p) (not (wax ?p)))
    :effect (and (audiogram ?p)))

  (:action take-impression
    :parameters (?p - patient)
    :precondition (and (examined ?p) (not (wax ?p)) (not (in-booth ?p)))
    :effect (and (impression ?p)))

  (:action order-mould
    :parameters (?p - patient)
    :precondition (and (impression ?p))
    :effect (and (mould ?p) (not (impression ?p))))

  (:action program
    :parameters (?a - aid ?p - patient)
    :precondition (and (boxed ?a) (audiogram ?p))
    :effect (and (set-for ?a ?p) (not (boxed ?a))))

  (:action fit
    :parameters (?a - aid ?p - patient)
    :precondition (and (set-for ?a ?p) (mould ?p) (not (in-booth ?p)))
    :effect (and (wearing ?p ?a)))

  (:action real-ear-check
    :parameters (?p - patient ?a - aid)
    :precondition (and (wearing ?p ?a) (in-booth ?p))
    :effect (and (verified ?p))))
