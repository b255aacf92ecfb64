(define (domain pool-plant)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    pump filter strainer valve pool cover - fixture
    key sign net vacuum kit tablet chlorine gloves visor logbook spanner hose float - item
    attendant - person
    poolside plant-room reception store - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (on ?x - fixture)
    (open ?x - fixture)
    (clean ?x - fixture)
    (tested ?x - fixture)
    (ready ?x - fixture)
    (done ?x - item)
    (faulty ?x - object))

  (:action walk
    :parameters (?attendant - attendant ?from - place ?to - place)
    :precondition (and (at ?attendant ?from))
    :effect (and (not (at ?attendant ?from)) (at ?attendant ?to)))

  (:action collect
    :parameters (?attendant - attendant ?place - place ?item - item)
    :precondition (and (at ?attendant ?place) (at ?item ?place))
    :effect (and (has ?attendant ?item) (not (at ?item ?place))))

  (:action switch-off
    :parameters (?attendant - attendant ?place - place ?pump - pump)
    :precondition (and (at ?attendant ?place) (at ?pump ?place) (on ?pump))
    :effect (and (not (on ?pump))))

  (:action switch-on
    :parameters (?attendant - attendant ?place - place ?pump - pump ?valve - valve)
    :precondition (and (at ?attendant ?place) (at ?pump ?place) (not (on ?pump)) (not (open ?valve)))
    :effect (and (on ?pump)))

  (:action open-drain
    :parameters (?attendant - attendant ?place - place ?valve - valve ?key - key ?pump - pump)
    :precondition (and (at ?attendant ?place) (at ?valve ?place) (has ?attendant ?key) (not (on ?pump)))
    :effect (and (open ?valve)))

  (:action shut-drain
    :parameters (?attendant - attendant ?place - place ?valve - valve ?key - key)
    :precondition (and (at ?attendant ?place) (at ?valve ?place) (has ?attendant ?key) (open ?valve))
    :effect (and (not (open ?valve))))

  (:action empty-strainer
    :parameters (?attendant - attendant ?place - place ?strainer - strainer ?pump - pump
      ?spanner - spanner ?gloves - gloves)
    :precondition (and (at ?attendant ?place) (at ?strainer ?place) (not (on ?pump))
      (has ?attendant ?spanner) (has ?attendant ?gloves))
    :effect (and (clean ?strainer)))

  (:action backwash
    :parameters (?attendant - attendant ?place - place ?filter - filter ?valve - valve
      ?strainer - strainer)
    :precondition (and (at ?attendant ?place) (at ?filter ?place) (open ?valve) (clean ?strainer))
    :effect (and (clean ?filter)))

  (:action roll-back
    :parameters (?attendant - attendant ?place - place ?cover - cover ?key - key)
    :precondition (and (at ?attendant ?place) (at ?cover ?place) (has ?attendant ?key))
    :effect (and (open ?cover)))

  (:action hoover
    :parameters (?attendant - attendant ?place - place ?pool - pool ?cover - cover ?vacuum - vacuum
      ?hose - hose ?pump - pump)
    :precondition (and (at ?attendant ?place) (at ?pool ?place) (open ?cover) (has ?attendant ?vacuum)
      (has ?attendant ?hose) (on ?pump))
    :effect (and (clean ?pool)))

  (:action test-water
    :parameters (?attendant - attendant ?place - place ?pool - pool ?cover - cover ?kit - kit
      ?tablet - tablet ?pump - pump)
    :precondition (and (at ?attendant ?place) (at ?pool ?place) (open ?cover) (has ?attendant ?kit)
      (has ?attendant ?tablet) (on ?pump))
    :effect (and (tested ?pool) (not (has ?attendant ?tablet))))

  (:action dose
    :parameters (?attendant - attendant ?plant-room - plant-room ?pool - pool ?chlorine - chlorine
      ?gloves - gloves ?visor - visor ?pump - pump ?filter - filter)
    :precondition (and (at ?attendant ?plant-room) (tested ?pool) (has ?attendant ?chlorine)
      (has ?attendant ?gloves) (has ?attendant ?visor) (on ?pump) (clean ?filter))
    :effect (and (ready ?pool) (not (has ?attendant ?chlorine))))

  (:action write-up
    :parameters (?attendant - attendant ?reception - reception ?logbook - logbook ?pool - pool)
    :precondition (and (at ?attendant ?reception) (has ?attendant ?logbook) (ready ?pool))
    :effect (and (done ?logbook)))

  (:action open-to-public
    :parameters (?attendant - attendant ?place - place ?pool - pool ?logbook - logbook)
    :precondition (and (at ?attendant ?place) (at ?pool ?place) (ready ?pool) (clean ?pool)
      (done ?logbook))
    :effect (and (open ?pool))))
