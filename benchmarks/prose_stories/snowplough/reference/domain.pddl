(define (domain snowplough)
  (:requirements :strips :typing)
  (:types
    village - object)
  (:predicates
    (at ?v - village)
    (road ?a - village ?b - village)
    (has-depot ?v - village)
    (has-salt)
    (safe ?v - village))

  ; It can drive along a road from one village to the next.
  (:action drive
    :parameters (?a - village ?b - village)
    :precondition (and (at ?a) (road ?a ?b))
    :effect (and (at ?b) (not (at ?a))))

  ; In a village with a depot it can load salt.
  (:action load-salt
    :parameters (?v - village)
    :precondition (and (at ?v) (has-depot ?v))
    :effect (and (has-salt)))

  ; With salt on board it can spread it in the village where it is, which makes that village safe and uses up the salt.
  (:action spread-salt
    :parameters (?v - village)
    :precondition (and (at ?v) (has-salt))
    :effect (and (safe ?v) (not (has-salt)))))
