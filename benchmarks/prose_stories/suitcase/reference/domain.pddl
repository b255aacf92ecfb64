(define (domain suitcase)
  (:requirements :strips :typing)
  (:types
    garment - object)
  (:predicates
    (dirty ?g - garment)
    (wet ?g - garment)
    (is-dry ?g - garment)
    (packed ?g - garment))

  ; He can wash a dirty garment, which makes it wet and no longer dirty.
  (:action wash
    :parameters (?g - garment)
    :precondition (and (dirty ?g))
    :effect (and (wet ?g) (not (dirty ?g))))

  ; He can dry a wet garment, after which it is dry instead of wet.
  (:action dry
    :parameters (?g - garment)
    :precondition (and (wet ?g))
    :effect (and (is-dry ?g) (not (wet ?g))))

  ; He can pack a garment once it is dry.
  (:action pack
    :parameters (?g - garment)
    :precondition (and (is-dry ?g))
    :effect (and (packed ?g))))
