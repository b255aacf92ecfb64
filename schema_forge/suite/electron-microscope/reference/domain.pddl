(define (domain electron-microscope)
  (:requirements :strips :typing :negative-preconditions)
  (:types sample)
  (:predicates
    (dry ?s - sample)
    (mounted ?s - sample)
    (conductive ?s - sample)
    (inside ?s - sample)
    (stage-free)
    (vacuum)
    (beam-on)
    (pictured ?s - sample))

  (:action dry-sample
    :parameters (?s - sample)
    :precondition (and (not (inside ?s)))
    :effect (and (dry ?s)))

  (:action mount
    :parameters (?s - sample)
    :precondition (and (dry ?s) (not (mounted ?s)))
    :effect (and (mounted ?s)))

  (:action sputter
    :parameters (?s - sample)
    :precondition (and (mounted ?s) (not (inside ?s)))
    :effect (and (conductive ?s)))

  (:action insert
    :parameters (?s - sample)
    :precondition (and (mounted ?s) (stage-free) (not (vacuum)))
    :effect (and (inside ?s) (not (stage-free))))

  (:action withdraw
    :parameters (?s - sample)
    :precondition (and (inside ?s) (not (vacuum)))
    :effect (and (not (inside ?s)) (stage-free)))

  (:action pump-down
    :parameters ()
    :precondition (and (not (vacuum)))
    :effect (and (vacuum)))

  (:action vent
    :parameters ()
    :precondition (and (vacuum) (not (beam-on)))
    :effect (and (not (vacuum))))

  (:action start-beam
    :parameters ()
    :precondition (and (vacuum) (not (beam-on)))
    :effect (and (beam-on)))

  (:action stop-beam
    :parameters ()
    :precondition (and (beam-on))
    :effect (and (not (beam-on))))

  (:action capture
    :parameters (?s - sample)
    :precondition (and (inside ?s) (conductive ?s) (beam-on))
    :effect (and (pictured ?s))))
