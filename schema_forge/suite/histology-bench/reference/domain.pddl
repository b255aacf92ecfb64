(define (domain histology-bench)
  (:requirements :strips :typing :negative-preconditions)
  (:types specimen slide blade)
  (:predicates
    (fixed ?s - specimen)
    (bony ?s - specimen)
    (processed ?s - specimen)
    (embedded ?s - specimen)
    (chilled ?s - specimen)
    (blank ?g - slide)
    (section-of ?g - slide ?s - specimen)
    (waxy ?g - slide)
    (baked ?g - slide)
    (stained ?g - slide)
    (covered ?g - slide)
    (sharp ?b - blade))

  (:action fix
    :parameters (?s - specimen)
    :precondition (and)
    :effect (and (fixed ?s)))

  (:action decalcify
    :parameters (?s - specimen)
    :precondition (and (fixed ?s) (bony ?s))
    :effect (and (not (bony ?s))))

  (:action process
    :parameters (?s - specimen)
    :precondition (and (fixed ?s) (not (bony ?s)))
    :effect (and (processed ?s)))

  (:action embed
    :parameters (?s - specimen)
    :precondition (and (processed ?s))
    :effect (and (embedded ?s)))

  (:action chill
    :parameters (?s - specimen)
    :precondition (and (embedded ?s))
    :effect (and (chilled ?s)))

  (:action cut
    :parameters (?s - specimen ?g - slide ?b - blade)
    :precondition (and (embedded ?s) (chilled ?s) (blank ?g) (sharp ?b))
    :effect (and (section-of ?g ?s) (waxy ?g) (not (blank ?g)) (not (chilled ?s)) (not (sharp ?b))))

  (:action bake
    :parameters (?g - slide)
    :precondition (and (waxy ?g))
    :effect (and (baked ?g)))

  (:action dewax
    :parameters (?g - slide)
    :precondition (and (waxy ?g) (baked ?g))
    :effect (and (not (waxy ?g))))

  (:action stain
    :parameters (?g - slide ?s - specimen)
    :precondition (and (section-of ?g ?s) (not (waxy ?g)) (not (covered ?g)))
    :effect (and (stained ?g)))

  (:action coverslip
    :parameters (?g - slide)
    :precondition (and (stained ?g))
    :effect (and (covered ?g))))
