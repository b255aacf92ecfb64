(define (domain anodising-line)
  (:requirements :strips :typing :negative-preconditions :universal-preconditions)
  (:types part jig colour)
  (:predicates
    (on-jig ?p - part ?j - jig)
    (jig-free ?j - jig)
    (dripping ?p - part)
    (degreased ?p - part)
    (etched ?p - part)
    (smutty ?p - part)
    (oxide ?p - part)
    (dyed ?p - part ?c - colour)
    (bath ?c - colour)
    (sealed ?p - part))

  (:action rack
    :parameters (?j - jig ?p - part)
    :precondition (and (jig-free ?j) (forall (?k - jig) (not (on-jig ?p ?k))))
    :effect (and (on-jig ?p ?j) (not (jig-free ?j))))

  (:action degrease
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)))
    :effect (and (degreased ?p) (dripping ?p)))

  (:action etch
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)) (degreased ?p))
    :effect (and (etched ?p) (smutty ?p) (dripping ?p)))

  (:action desmut
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)) (smutty ?p))
    :effect (and (not (smutty ?p)) (dripping ?p)))

  (:action anodise
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)) (etched ?p) (not (smutty ?p)))
    :effect (and (oxide ?p) (dripping ?p)))

  (:action dye
    :parameters (?p - part ?j - jig ?c - colour)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)) (oxide ?p) (not (sealed ?p)) (bath ?c))
    :effect (and (dyed ?p ?c) (dripping ?p)))

  (:action seal
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)) (oxide ?p))
    :effect (and (sealed ?p)))

  (:action rinse
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (dripping ?p))
    :effect (and (not (dripping ?p))))

  (:action unrack
    :parameters (?p - part ?j - jig)
    :precondition (and (on-jig ?p ?j) (not (dripping ?p)))
    :effect (and (not (on-jig ?p ?j)) (jig-free ?j))))
