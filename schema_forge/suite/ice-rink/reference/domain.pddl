(define (domain ice-rink)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    resurfacer rink gate charger - fixture
    key cleats whistle hose shovel slush trowel edger drill gauge blade gloves spanner cones radio - item
    garage rinkside office snow-pit - place
    item fixture place - object)
  (:predicates
    (at ?x - object ?l - place)
    (here ?l - place)
    (has ?i - item)
    (empty ?x - fixture)
    (full ?x - fixture)
    (open ?x - fixture)
    (plugged ?x - fixture ?y - fixture)
    (level ?x - fixture)
    (edged ?x - fixture)
    (ready ?x - fixture)
    (fitted ?x - item ?y - fixture)
    (done ?x - fixture)
    (cold ?x - object))

  (:action go
    :parameters (?from - place ?to - place)
    :precondition (and (here ?from))
    :effect (and (not (here ?from)) (here ?to)))

  (:action get
    :parameters (?place - place ?item - item)
    :precondition (and (here ?place) (at ?item ?place))
    :effect (and (has ?item) (not (at ?item ?place))))

  (:action clear-ice
    :parameters (?place - place ?rink - rink ?whistle - whistle)
    :precondition (and (here ?place) (at ?rink ?place) (has ?whistle))
    :effect (and (empty ?rink) (not (open ?rink))))

  (:action patch
    :parameters (?place - place ?rink - rink ?slush - slush ?trowel - trowel ?cleats - cleats)
    :precondition (and (here ?place) (at ?rink ?place) (empty ?rink) (has ?slush) (has ?trowel)
      (has ?cleats))
    :effect (and (level ?rink) (not (has ?slush))))

  (:action edge
    :parameters (?place - place ?rink - rink ?edger - edger ?cleats - cleats)
    :precondition (and (here ?place) (at ?rink ?place) (empty ?rink) (has ?edger) (has ?cleats))
    :effect (and (edged ?rink)))

  (:action unplug
    :parameters (?place - place ?charger - charger ?resurfacer - resurfacer)
    :precondition (and (here ?place) (at ?charger ?place) (plugged ?resurfacer ?charger))
    :effect (and (not (plugged ?resurfacer ?charger))))

  (:action change-blade
    :parameters (?place - place ?resurfacer - resurfacer ?blade - blade ?gloves - gloves
      ?spanner - spanner ?charger - charger)
    :precondition (and (here ?place) (at ?resurfacer ?place) (has ?blade) (has ?gloves) (has ?spanner)
      (not (plugged ?resurfacer ?charger)))
    :effect (and (fitted ?blade ?resurfacer) (not (has ?blade))))

  (:action fill
    :parameters (?place - place ?resurfacer - resurfacer ?hose - hose)
    :precondition (and (here ?place) (at ?resurfacer ?place) (has ?hose))
    :effect (and (full ?resurfacer)))

  (:action open-gate
    :parameters (?place - place ?gate - gate ?key - key ?rink - rink)
    :precondition (and (here ?place) (at ?gate ?place) (has ?key) (empty ?rink))
    :effect (and (open ?gate)))

  (:action shut-gate
    :parameters (?place - place ?gate - gate ?shovel - shovel)
    :precondition (and (here ?place) (at ?gate ?place) (open ?gate) (has ?shovel))
    :effect (and (not (open ?gate))))

  (:action resurface
    :parameters (?place - place ?rink - rink ?gate - gate ?key - key ?resurfacer - resurfacer
      ?blade - blade ?charger - charger)
    :precondition (and (here ?place) (at ?rink ?place) (open ?gate) (has ?key) (full ?resurfacer)
      (fitted ?blade ?resurfacer) (not (plugged ?resurfacer ?charger)) (level ?rink) (edged ?rink))
    :effect (and (ready ?rink) (not (full ?resurfacer))))

  (:action log-depth
    :parameters (?place - place ?rink - rink ?drill - drill ?gauge - gauge ?cleats - cleats)
    :precondition (and (here ?place) (at ?rink ?place) (ready ?rink) (has ?drill) (has ?gauge)
      (has ?cleats))
    :effect (and (done ?rink)))

  (:action let-on
    :parameters (?place - place ?rink - rink ?gate - gate ?radio - radio)
    :precondition (and (here ?place) (at ?rink ?place) (ready ?rink) (not (open ?gate)) (has ?radio))
    :effect (and (open ?rink) (not (empty ?rink)))))
