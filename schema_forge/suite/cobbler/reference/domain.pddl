(define (domain cobbler)
  (:requirements :strips :typing :negative-preconditions :universal-preconditions)
  (:types shoe last sole)
  (:predicates
    (fits ?l - last ?s - shoe)
    (on-last ?s - shoe ?l - last)
    (last-free ?l - last)
    (heel-on ?s - shoe)
    (old-sole ?s - shoe)
    (roughed ?s - shoe)
    (glued ?s - shoe)
    (in-stock ?p - sole)
    (cut-for ?p - sole ?s - shoe)
    (new-sole ?s - shoe)
    (trimmed ?s - shoe))

  (:action mount
    :parameters (?l - last ?s - shoe)
    :precondition (and (fits ?l ?s) (last-free ?l))
    :effect (and (on-last ?s ?l) (not (last-free ?l))))

  (:action unmount
    :parameters (?s - shoe ?l - last)
    :precondition (and (on-last ?s ?l) (not (glued ?s)))
    :effect (and (not (on-last ?s ?l)) (last-free ?l)))

  (:action pull-heel
    :parameters (?s - shoe)
    :precondition (and (heel-on ?s))
    :effect (and (not (heel-on ?s))))

  (:action strip
    :parameters (?s - shoe ?l - last)
    :precondition (and (on-last ?s ?l) (old-sole ?s) (not (heel-on ?s)))
    :effect (and (not (old-sole ?s))))

  (:action rough-up
    :parameters (?s - shoe ?l - last)
    :precondition (and (on-last ?s ?l) (not (old-sole ?s)) (not (new-sole ?s)))
    :effect (and (roughed ?s)))

  (:action cement
    :parameters (?s - shoe ?l - last)
    :precondition (and (on-last ?s ?l) (roughed ?s) (not (new-sole ?s)))
    :effect (and (glued ?s)))

  (:action press
    :parameters (?s - shoe ?l - last ?p - sole)
    :precondition (and (on-last ?s ?l) (glued ?s) (in-stock ?p) (cut-for ?p ?s))
    :effect (and (new-sole ?s) (not (glued ?s)) (not (in-stock ?p))))

  (:action trim
    :parameters (?s - shoe)
    :precondition (and (new-sole ?s) (forall (?l - last) (not (on-last ?s ?l))))
    :effect (and (trimmed ?s)))

  (:action nail-heel
    :parameters (?s - shoe ?l - last)
    :precondition (and (on-last ?s ?l) (trimmed ?s))
    :effect (and (heel-on ?s))))
