(define (domain sand-casting)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    flask furnace fan - fixture
    pattern sand rammer talc sieve spoon wire ingot skimmer tongs visor gauntlets saw file hammer casting
    weight - item
    moulder - person
    bench melt-bay store yard - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (in ?x - item ?y - fixture)
    (ready ?x - object)
    (hot ?x - object)
    (on ?x - fixture)
    (closed ?x - fixture)
    (full ?x - fixture)
    (done ?x - item)
    (scrap ?x - item))

  (:action go
    :parameters (?moulder - moulder ?from - place ?to - place)
    :precondition (and (at ?moulder ?from))
    :effect (and (not (at ?moulder ?from)) (at ?moulder ?to)))

  (:action take
    :parameters (?moulder - moulder ?place - place ?item - item)
    :precondition (and (at ?moulder ?place) (at ?item ?place))
    :effect (and (has ?moulder ?item) (not (at ?item ?place))))

  (:action ram-up
    :parameters (?moulder - moulder ?place - place ?flask - flask ?pattern - pattern ?sand - sand
      ?rammer - rammer ?talc - talc)
    :precondition (and (at ?moulder ?place) (at ?flask ?place) (has ?moulder ?pattern)
      (has ?moulder ?sand) (has ?moulder ?rammer) (has ?moulder ?talc) (not (full ?flask)))
    :effect (and (in ?pattern ?flask) (in ?sand ?flask) (not (has ?moulder ?pattern))
      (not (has ?moulder ?sand))))

  (:action draw-pattern
    :parameters (?moulder - moulder ?place - place ?flask - flask ?pattern - pattern ?spoon - spoon)
    :precondition (and (at ?moulder ?place) (at ?flask ?place) (in ?pattern ?flask) (has ?moulder ?spoon))
    :effect (and (not (in ?pattern ?flask)) (has ?moulder ?pattern) (ready ?flask)))

  (:action close-mould
    :parameters (?moulder - moulder ?place - place ?flask - flask ?weight - weight)
    :precondition (and (at ?moulder ?place) (at ?flask ?place) (ready ?flask) (has ?moulder ?weight))
    :effect (and (closed ?flask) (not (has ?moulder ?weight))))

  (:action charge
    :parameters (?moulder - moulder ?place - place ?furnace - furnace ?ingot - ingot)
    :precondition (and (at ?moulder ?place) (at ?furnace ?place) (has ?moulder ?ingot) (not (on ?furnace)))
    :effect (and (in ?ingot ?furnace) (not (has ?moulder ?ingot))))

  (:action start-fan
    :parameters (?moulder - moulder ?place - place ?fan - fan)
    :precondition (and (at ?moulder ?place) (at ?fan ?place))
    :effect (and (on ?fan)))

  (:action light
    :parameters (?moulder - moulder ?place - place ?furnace - furnace ?ingot - ingot ?fan - fan)
    :precondition (and (at ?moulder ?place) (at ?furnace ?place) (in ?ingot ?furnace) (on ?fan))
    :effect (and (on ?furnace) (hot ?ingot)))

  (:action shut-down
    :parameters (?moulder - moulder ?place - place ?furnace - furnace)
    :precondition (and (at ?moulder ?place) (at ?furnace ?place) (on ?furnace))
    :effect (and (not (on ?furnace))))

  (:action skim
    :parameters (?moulder - moulder ?place - place ?furnace - furnace ?ingot - ingot ?skimmer - skimmer
      ?visor - visor)
    :precondition (and (at ?moulder ?place) (at ?furnace ?place) (in ?ingot ?furnace) (hot ?ingot)
      (has ?moulder ?skimmer) (has ?moulder ?visor))
    :effect (and (ready ?ingot)))

  (:action pour
    :parameters (?moulder - moulder ?place - place ?flask - flask ?ingot - ingot ?furnace - furnace
      ?tongs - tongs ?visor - visor ?gauntlets - gauntlets)
    :precondition (and (at ?moulder ?place) (at ?flask ?place) (closed ?flask) (in ?ingot ?furnace)
      (ready ?ingot) (not (on ?furnace)) (has ?moulder ?tongs) (has ?moulder ?visor)
      (has ?moulder ?gauntlets))
    :effect (and (full ?flask) (not (in ?ingot ?furnace))))

  (:action knock-out
    :parameters (?moulder - moulder ?place - place ?flask - flask ?hammer - hammer ?gauntlets - gauntlets
      ?casting - casting ?sand - sand)
    :precondition (and (at ?moulder ?place) (at ?flask ?place) (full ?flask) (has ?moulder ?hammer)
      (has ?moulder ?gauntlets))
    :effect (and (has ?moulder ?casting) (not (full ?flask)) (not (closed ?flask)) (not (ready ?flask))
      (not (in ?sand ?flask))))

  (:action fettle
    :parameters (?moulder - moulder ?bench - bench ?casting - casting ?saw - saw ?file - file)
    :precondition (and (at ?moulder ?bench) (has ?moulder ?casting) (has ?moulder ?saw)
      (has ?moulder ?file))
    :effect (and (done ?casting))))
