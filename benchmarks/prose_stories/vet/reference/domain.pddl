(define (domain vet)
  (:requirements :strips :typing)
  (:types
    animal - object)
  (:predicates
    (waiting ?a - animal)
    (table-free)
    (on-table ?a - animal)
    (vaccinated ?a - animal)
    (home ?a - animal))

  ; If the table is free, she can call in a waiting animal, which is then on the table.
  (:action call-in
    :parameters (?a - animal)
    :precondition (and (waiting ?a) (table-free))
    :effect (and (on-table ?a) (not (waiting ?a)) (not (table-free))))

  ; She can vaccinate the animal that is on the table.
  (:action vaccinate
    :parameters (?a - animal)
    :precondition (and (on-table ?a))
    :effect (and (vaccinated ?a)))

  ; She can send home a vaccinated animal from the table, which is then free again.
  (:action send-home
    :parameters (?a - animal)
    :precondition (and (on-table ?a) (vaccinated ?a))
    :effect (and (home ?a) (table-free) (not (on-table ?a)))))
