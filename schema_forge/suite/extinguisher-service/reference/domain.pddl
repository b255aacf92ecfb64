(define (domain extinguisher-service)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    vice cylinder - fixture
    extinguisher spare spanner torch mirror o-ring grease funnel additive regulator goggles scales pin label
    pen bracket - item
    technician - person
    corridor van drain workshop - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (empty ?x - item)
    (open ?x - object)
    (checked ?x - item)
    (full ?x - item)
    (charged ?x - item)
    (in ?x - item ?y - object)
    (done ?x - item)
    (covered ?x - place)
    (dented ?x - item))

  (:action go
    :parameters (?technician - technician ?from - place ?to - place)
    :precondition (and (at ?technician ?from))
    :effect (and (not (at ?technician ?from)) (at ?technician ?to)))

  (:action take
    :parameters (?technician - technician ?place - place ?item - item)
    :precondition (and (at ?technician ?place) (at ?item ?place))
    :effect (and (has ?technician ?item) (not (at ?item ?place))))

  (:action leave-spare
    :parameters (?technician - technician ?corridor - corridor ?spare - spare)
    :precondition (and (at ?technician ?corridor) (has ?technician ?spare))
    :effect (and (covered ?corridor) (not (has ?technician ?spare)) (at ?spare ?corridor)))

  (:action discharge
    :parameters (?technician - technician ?drain - drain ?extinguisher - extinguisher ?goggles - goggles
      ?corridor - corridor)
    :precondition (and (at ?technician ?drain) (has ?technician ?extinguisher) (has ?technician ?goggles)
      (covered ?corridor))
    :effect (and (empty ?extinguisher) (not (charged ?extinguisher)) (not (full ?extinguisher))))

  (:action clamp
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (has ?technician ?extinguisher))
    :effect (and (in ?extinguisher ?vice) (not (has ?technician ?extinguisher))))

  (:action unclamp
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (in ?extinguisher ?vice)
      (not (open ?extinguisher)))
    :effect (and (has ?technician ?extinguisher) (not (in ?extinguisher ?vice))))

  (:action head-off
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher
      ?spanner - spanner)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (in ?extinguisher ?vice)
      (empty ?extinguisher) (has ?technician ?spanner))
    :effect (and (open ?extinguisher)))

  (:action inspect
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher
      ?torch - torch ?mirror - mirror)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (open ?extinguisher)
      (empty ?extinguisher) (has ?technician ?torch) (has ?technician ?mirror))
    :effect (and (checked ?extinguisher)))

  (:action refill
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher
      ?funnel - funnel ?additive - additive)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (open ?extinguisher)
      (checked ?extinguisher) (has ?technician ?funnel) (has ?technician ?additive))
    :effect (and (full ?extinguisher) (not (empty ?extinguisher)) (not (has ?technician ?additive))))

  (:action head-on
    :parameters (?technician - technician ?place - place ?vice - vice ?extinguisher - extinguisher
      ?spanner - spanner ?o-ring - o-ring ?grease - grease)
    :precondition (and (at ?technician ?place) (at ?vice ?place) (open ?extinguisher)
      (has ?technician ?spanner) (has ?technician ?o-ring) (has ?technician ?grease))
    :effect (and (not (open ?extinguisher)) (not (has ?technician ?o-ring))))

  (:action open-gas
    :parameters (?technician - technician ?place - place ?cylinder - cylinder ?regulator - regulator)
    :precondition (and (at ?technician ?place) (at ?cylinder ?place) (has ?technician ?regulator))
    :effect (and (open ?cylinder)))

  (:action shut-gas
    :parameters (?technician - technician ?place - place ?cylinder - cylinder)
    :precondition (and (at ?technician ?place) (at ?cylinder ?place) (open ?cylinder))
    :effect (and (not (open ?cylinder))))

  (:action pressurise
    :parameters (?technician - technician ?place - place ?cylinder - cylinder ?extinguisher - extinguisher
      ?vice - vice ?goggles - goggles)
    :precondition (and (at ?technician ?place) (at ?cylinder ?place) (open ?cylinder)
      (in ?extinguisher ?vice) (full ?extinguisher) (not (open ?extinguisher)) (has ?technician ?goggles))
    :effect (and (charged ?extinguisher)))

  (:action tag
    :parameters (?technician - technician ?extinguisher - extinguisher ?scales - scales ?pin - pin
      ?label - label ?pen - pen ?cylinder - cylinder)
    :precondition (and (has ?technician ?extinguisher) (charged ?extinguisher) (checked ?extinguisher)
      (has ?technician ?scales) (has ?technician ?pin) (has ?technician ?label) (has ?technician ?pen)
      (not (open ?cylinder)))
    :effect (and (done ?extinguisher) (not (has ?technician ?pin)) (not (has ?technician ?label)))))
