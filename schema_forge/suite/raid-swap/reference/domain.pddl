(define (domain raid-swap)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :equality
                 :universal-preconditions)
  (:types server bay disk)
  (:predicates
    (bay-of ?b - bay ?s - server)
    (fitted ?d - disk ?b - bay)
    (empty ?b - bay)
    (spare ?d - disk)
    (synced ?b - bay)
    (hot-swap ?s - server)
    (running ?s - server)
    (blinking ?b - bay)
    (loose ?d - disk)
    (shredded ?d - disk))

  (:action locate
    :parameters (?b - bay ?s - server)
    :precondition (and (bay-of ?b ?s) (running ?s))
    :effect (and (blinking ?b)))

  (:action shut-down
    :parameters (?s - server)
    :precondition (and (running ?s))
    :effect (and (not (running ?s))))

  (:action boot
    :parameters (?s - server)
    :precondition (and (forall (?b - bay) (imply (bay-of ?b ?s) (not (empty ?b)))))
    :effect (and (running ?s)))

  (:action pull-disk
    :parameters (?b - bay ?s - server ?d - disk)
    :precondition (and (bay-of ?b ?s) (fitted ?d ?b) (blinking ?b) (or (hot-swap ?s) (not (running ?s)))
                       (forall (?c - bay) (imply (bay-of ?c ?s) (or (= ?c ?b) (synced ?c)))))
    :effect (and (not (fitted ?d ?b)) (empty ?b) (loose ?d) (not (synced ?b))))

  (:action insert-disk
    :parameters (?b - bay ?s - server ?d - disk)
    :precondition (and (bay-of ?b ?s) (empty ?b) (spare ?d) (or (hot-swap ?s) (not (running ?s))))
    :effect (and (fitted ?d ?b) (not (empty ?b)) (not (spare ?d)) (not (blinking ?b))))

  (:action rebuild
    :parameters (?b - bay ?s - server)
    :precondition (and (bay-of ?b ?s) (running ?s) (not (empty ?b)))
    :effect (and (synced ?b)))

  (:action shred
    :parameters (?d - disk)
    :precondition (and (loose ?d))
    :effect (and (shredded ?d) (not (loose ?d)))))
