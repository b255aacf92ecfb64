(define (domain greenhouse)
  (:requirements :strips :typing)
  (:types spot crop)
  (:predicates
    (gardener-at ?s - spot)
    (path ?from - spot ?to - spot)
    (has-tap ?s - spot)
    (bare ?s - spot)
    (has-seed ?c - crop)
    (sown ?c - crop ?s - spot)
    (ripe ?c - crop ?s - spot)
    (can-full)
    (in-basket ?c - crop))

  (:action walk
    :parameters (?from - spot ?to - spot)
    :precondition (and (gardener-at ?from) (path ?from ?to))
    :effect (and (gardener-at ?to) (not (gardener-at ?from))))

  (:action fill-can
    :parameters (?s - spot)
    :precondition (and (gardener-at ?s) (has-tap ?s))
    :effect (and (can-full)))

  (:action sow
    :parameters (?c - crop ?s - spot)
    :precondition (and (gardener-at ?s) (bare ?s) (has-seed ?c))
    :effect (and (sown ?c ?s) (not (bare ?s)) (not (has-seed ?c))))

  (:action water
    :parameters (?c - crop ?s - spot)
    :precondition (and (gardener-at ?s) (sown ?c ?s) (can-full))
    :effect (and (ripe ?c ?s) (not (sown ?c ?s)) (not (can-full))))

  (:action harvest
    :parameters (?c - crop ?s - spot)
    :precondition (and (gardener-at ?s) (ripe ?c ?s))
    :effect (and (in-basket ?c) (bare ?s) (not (ripe ?c ?s)))))
