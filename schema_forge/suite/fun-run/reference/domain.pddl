(define (domain fun-run)
  (:requirements :strips :typing :negative-preconditions :universal-preconditions)
  (:types section marshal wave)
  (:predicates
    (leads-to ?s - section ?t - section)
    (opening ?s - section)
    (final ?s - section)
    (closed ?s - section)
    (available ?m - marshal)
    (posted ?m - marshal ?s - section)
    (penned ?w - wave)
    (running ?w - wave ?s - section)
    (finished ?w - wave))

  (:action post-marshal
    :parameters (?m - marshal ?s - section)
    :precondition (and (available ?m))
    :effect (and (posted ?m ?s) (not (available ?m))))

  (:action recall-marshal
    :parameters (?m - marshal ?s - section)
    :precondition (and (posted ?m ?s) (not (closed ?s)))
    :effect (and (available ?m) (not (posted ?m ?s))))

  (:action close-road
    :parameters (?m - marshal ?s - section)
    :precondition (and (posted ?m ?s) (not (closed ?s)))
    :effect (and (closed ?s)))

  (:action reopen-road
    :parameters (?s - section)
    :precondition (and (closed ?s) (forall (?w - wave) (not (running ?w ?s))))
    :effect (and (not (closed ?s))))

  (:action start-wave
    :parameters (?w - wave ?s - section)
    :precondition (and (penned ?w) (opening ?s) (closed ?s))
    :effect (and (running ?w ?s) (not (penned ?w))))

  (:action advance
    :parameters (?w - wave ?s - section ?t - section)
    :precondition (and (running ?w ?s) (leads-to ?s ?t) (closed ?t))
    :effect (and (running ?w ?t) (not (running ?w ?s))))

  (:action finish
    :parameters (?w - wave ?s - section)
    :precondition (and (running ?w ?s) (final ?s))
    :effect (and (finished ?w) (not (running ?w ?s)))))
