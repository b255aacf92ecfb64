(define (domain drone)
  (:requirements :strips :typing)
  (:types
    roof parcel - object)
  (:predicates
    (at ?r - roof)
    (lies ?p - parcel ?r - roof)
    (hook-free)
    (carries ?p - parcel))

  ; It can fly from any roof to any other.
  (:action fly
    :parameters (?a - roof ?b - roof)
    :precondition (and (at ?a))
    :effect (and (at ?b) (not (at ?a))))

  ; When its hook is free, it can grab a parcel that lies on the roof where it is.
  (:action grab
    :parameters (?p - parcel ?r - roof)
    :precondition (and (at ?r) (lies ?p ?r) (hook-free))
    :effect (and (carries ?p) (not (lies ?p ?r)) (not (hook-free))))

  ; It can release the parcel that it carries onto the roof where it is, which frees the hook.
  (:action release
    :parameters (?p - parcel ?r - roof)
    :precondition (and (at ?r) (carries ?p))
    :effect (and (lies ?p ?r) (hook-free) (not (carries ?p)))))
