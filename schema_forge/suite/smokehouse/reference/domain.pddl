(define (domain smokehouse)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    kiln sealer - fixture
    fish knife steel pliers salt tray hook sawdust lighter slicer bag label apron thermometer - item
    wet-room chiller smoke-shed packing-room - place
    item fixture place - object)
  (:predicates
    (at ?x - object ?l - place)
    (here ?l - place)
    (has ?i - item)
    (clean ?x - object)
    (sharp ?x - item)
    (cut ?x - item)
    (cured ?x - item)
    (dry ?x - item)
    (smoked ?x - item)
    (in ?x - item ?y - object)
    (on ?x - fixture)
    (done ?x - item)
    (frozen ?x - item))

  (:action move
    :parameters (?from - place ?to - place)
    :precondition (and (here ?from))
    :effect (and (not (here ?from)) (here ?to)))

  (:action take
    :parameters (?place - place ?item - item)
    :precondition (and (here ?place) (at ?item ?place))
    :effect (and (has ?item) (not (at ?item ?place))))

  (:action hone
    :parameters (?knife - knife ?steel - steel)
    :precondition (and (has ?knife) (has ?steel))
    :effect (and (sharp ?knife)))

  (:action fillet
    :parameters (?wet-room - wet-room ?fish - fish ?knife - knife ?apron - apron ?pliers - pliers)
    :precondition (and (here ?wet-room) (has ?fish) (has ?knife) (sharp ?knife) (has ?apron) (has ?pliers))
    :effect (and (cut ?fish) (not (sharp ?knife))))

  (:action cure
    :parameters (?chiller - chiller ?fish - fish ?salt - salt ?tray - tray)
    :precondition (and (here ?chiller) (has ?fish) (cut ?fish) (has ?salt) (has ?tray))
    :effect (and (cured ?fish) (not (has ?salt))))

  (:action rinse
    :parameters (?wet-room - wet-room ?item - item)
    :precondition (and (here ?wet-room) (has ?item))
    :effect (and (clean ?item)))

  (:action air-dry
    :parameters (?chiller - chiller ?fish - fish ?hook - hook)
    :precondition (and (here ?chiller) (has ?fish) (cured ?fish) (clean ?fish) (has ?hook) (clean ?hook))
    :effect (and (dry ?fish)))

  (:action load
    :parameters (?place - place ?kiln - kiln ?fish - fish ?hook - hook)
    :precondition (and (here ?place) (at ?kiln ?place) (has ?fish) (dry ?fish) (has ?hook)
      (not (on ?kiln)))
    :effect (and (in ?fish ?kiln) (not (has ?fish))))

  (:action smoke
    :parameters (?place - place ?kiln - kiln ?fish - fish ?sawdust - sawdust ?lighter - lighter
      ?thermometer - thermometer)
    :precondition (and (here ?place) (at ?kiln ?place) (in ?fish ?kiln) (has ?sawdust) (has ?lighter)
      (has ?thermometer))
    :effect (and (on ?kiln) (smoked ?fish) (not (has ?sawdust))))

  (:action damp-down
    :parameters (?place - place ?kiln - kiln)
    :precondition (and (here ?place) (at ?kiln ?place) (on ?kiln))
    :effect (and (not (on ?kiln))))

  (:action unload
    :parameters (?place - place ?kiln - kiln ?fish - fish)
    :precondition (and (here ?place) (at ?kiln ?place) (in ?fish ?kiln) (not (on ?kiln)))
    :effect (and (has ?fish) (not (in ?fish ?kiln))))

  (:action warm-up
    :parameters (?place - place ?sealer - sealer)
    :precondition (and (here ?place) (at ?sealer ?place))
    :effect (and (on ?sealer)))

  (:action pack
    :parameters (?place - place ?sealer - sealer ?fish - fish ?bag - bag ?label - label)
    :precondition (and (here ?place) (at ?sealer ?place) (on ?sealer) (has ?fish) (smoked ?fish)
      (has ?bag) (has ?label))
    :effect (and (done ?fish) (in ?fish ?bag) (not (has ?bag)) (not (has ?label)))))
