(define (domain translation-desk)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions
                 :universal-preconditions)
  (:types job linguist language)
  (:predicates
    (target ?j - job ?l - language)
    (works-into ?p - linguist ?l - language)
    (sworn ?p - linguist)
    (confidential ?j - job)
    (nda ?p - linguist ?j - job)
    (quoted ?j - job)
    (accepted ?j - job)
    (assigned ?j - job ?p - linguist)
    (busy ?p - linguist)
    (translated ?j - job)
    (revised ?j - job)
    (needs-stamp ?j - job)
    (stamped ?j - job)
    (delivered ?j - job))

  (:action quote
    :parameters (?j - job)
    :precondition (and)
    :effect (and (quoted ?j)))

  (:action get-go-ahead
    :parameters (?j - job)
    :precondition (and (quoted ?j))
    :effect (and (accepted ?j)))

  (:action sign-nda
    :parameters (?j - job ?p - linguist)
    :precondition (and (confidential ?j))
    :effect (and (nda ?p ?j)))

  (:action assign
    :parameters (?j - job ?l - language ?p - linguist)
    :precondition (and (accepted ?j) (target ?j ?l) (works-into ?p ?l) (not (busy ?p))
                       (imply (confidential ?j) (nda ?p ?j))
                       (forall (?q - linguist) (not (assigned ?j ?q))))
    :effect (and (assigned ?j ?p) (busy ?p)))

  (:action translate
    :parameters (?j - job ?p - linguist)
    :precondition (and (assigned ?j ?p) (not (translated ?j)))
    :effect (and (translated ?j) (not (busy ?p))))

  (:action revise
    :parameters (?j - job ?l - language ?p - linguist)
    :precondition (and (translated ?j) (target ?j ?l) (works-into ?p ?l) (not (assigned ?j ?p))
                       (imply (confidential ?j) (nda ?p ?j)))
    :effect (and (revised ?j)))

  (:action certify
    :parameters (?j - job ?p - linguist)
    :precondition (and (revised ?j) (assigned ?j ?p) (sworn ?p))
    :effect (and (stamped ?j)))

  (:action deliver
    :parameters (?j - job)
    :precondition (and (revised ?j) (imply (needs-stamp ?j) (stamped ?j)))
    :effect (and (delivered ?j))))
