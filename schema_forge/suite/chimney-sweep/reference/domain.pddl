(define (domain chimney-sweep)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    flue window - fixture
    sheet rods brush vacuum pellet lighter torch ladder cowl pad scraper - item
    sweep - person
    van lounge roof garden - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (open ?x - object)
    (clean ?x - object)
    (fitted ?x - item ?y - fixture)
    (done ?x - object)
    (ready ?x - object)
    (tested ?x - object)
    (paid ?x - person))

  (:action go
    :parameters (?sweep - sweep ?from - place ?to - place)
    :precondition (and (at ?sweep ?from))
    :effect (and (not (at ?sweep ?from)) (at ?sweep ?to)))

  (:action get
    :parameters (?sweep - sweep ?place - place ?item - item)
    :precondition (and (at ?sweep ?place) (at ?item ?place))
    :effect (and (has ?sweep ?item) (not (at ?item ?place))))

  (:action sheet-up
    :parameters (?sweep - sweep ?place - place ?flue - flue ?sheet - sheet)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (has ?sweep ?sheet))
    :effect (and (fitted ?sheet ?flue) (not (has ?sweep ?sheet))))

  (:action open-up
    :parameters (?sweep - sweep ?place - place ?flue - flue ?sheet - sheet ?torch - torch)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (fitted ?sheet ?flue) (has ?sweep ?torch))
    :effect (and (open ?flue)))

  (:action sweep-flue
    :parameters (?sweep - sweep ?place - place ?flue - flue ?rods - rods ?brush - brush ?sheet - sheet
      ?window - window)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (open ?flue) (has ?sweep ?rods)
      (has ?sweep ?brush) (fitted ?sheet ?flue) (not (open ?window)))
    :effect (and (clean ?flue)))

  (:action shut-window
    :parameters (?sweep - sweep ?place - place ?window - window)
    :precondition (and (at ?sweep ?place) (at ?window ?place) (open ?window))
    :effect (and (not (open ?window))))

  (:action close-up
    :parameters (?sweep - sweep ?place - place ?flue - flue ?vacuum - vacuum)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (open ?flue) (clean ?flue)
      (has ?sweep ?vacuum))
    :effect (and (not (open ?flue)) (ready ?flue)))

  (:action fit-cowl
    :parameters (?sweep - sweep ?roof - roof ?cowl - cowl ?ladder - ladder ?flue - flue)
    :precondition (and (at ?sweep ?roof) (has ?sweep ?cowl) (has ?sweep ?ladder) (clean ?flue))
    :effect (and (fitted ?cowl ?flue) (not (has ?sweep ?cowl))))

  (:action smoke-test
    :parameters (?sweep - sweep ?place - place ?flue - flue ?pellet - pellet ?lighter - lighter)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (ready ?flue) (not (open ?flue))
      (has ?sweep ?pellet) (has ?sweep ?lighter))
    :effect (and (tested ?flue) (not (has ?sweep ?pellet))))

  (:action sheet-down
    :parameters (?sweep - sweep ?place - place ?flue - flue ?sheet - sheet)
    :precondition (and (at ?sweep ?place) (at ?flue ?place) (fitted ?sheet ?flue) (not (open ?flue)))
    :effect (and (not (fitted ?sheet ?flue)) (has ?sweep ?sheet)))

  (:action certificate
    :parameters (?sweep - sweep ?van - van ?pad - pad ?flue - flue ?sheet - sheet)
    :precondition (and (at ?sweep ?van) (has ?sweep ?pad) (tested ?flue) (has ?sweep ?sheet))
    :effect (and (done ?flue))))
