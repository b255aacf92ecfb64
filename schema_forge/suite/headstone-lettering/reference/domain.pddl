(define (domain headstone-lettering)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    stone fan - fixture
    order pencil rule chisel dummy goggles sponge size leaf brush pumice paint camera - item
    office shop yard - place
    item fixture place - object)
  (:predicates
    (at ?x - object ?l - place)
    (here ?l - place)
    (has ?i - item)
    (ready ?x - object)
    (clean ?x - object)
    (marked ?x - object)
    (cut ?x - object)
    (approved ?x - object)
    (coated ?x - object ?y - item)
    (on ?x - fixture)
    (done ?x - object)
    (cracked ?x - object))

  (:action go
    :parameters (?from - place ?to - place)
    :precondition (and (here ?from))
    :effect (and (not (here ?from)) (here ?to)))

  (:action fetch
    :parameters (?place - place ?item - item)
    :precondition (and (here ?place) (at ?item ?place))
    :effect (and (has ?item) (not (at ?item ?place))))

  (:action rub-down
    :parameters (?place - place ?stone - stone ?pumice - pumice ?sponge - sponge)
    :precondition (and (here ?place) (at ?stone ?place) (has ?pumice) (has ?sponge))
    :effect (and (ready ?stone)))

  (:action set-out
    :parameters (?place - place ?stone - stone ?order - order ?pencil - pencil ?rule - rule)
    :precondition (and (here ?place) (at ?stone ?place) (ready ?stone) (has ?order) (has ?pencil)
      (has ?rule))
    :effect (and (marked ?stone)))

  (:action send-proof
    :parameters (?office - office ?stone - stone ?camera - camera)
    :precondition (and (here ?office) (marked ?stone) (has ?camera))
    :effect (and (approved ?stone)))

  (:action fan-on
    :parameters (?place - place ?fan - fan)
    :precondition (and (here ?place) (at ?fan ?place))
    :effect (and (on ?fan)))

  (:action fan-off
    :parameters (?place - place ?fan - fan)
    :precondition (and (here ?place) (at ?fan ?place) (on ?fan))
    :effect (and (not (on ?fan))))

  (:action carve
    :parameters (?place - place ?stone - stone ?chisel - chisel ?dummy - dummy ?goggles - goggles
      ?fan - fan)
    :precondition (and (here ?place) (at ?stone ?place) (marked ?stone) (approved ?stone) (has ?chisel)
      (has ?dummy) (has ?goggles) (on ?fan))
    :effect (and (cut ?stone) (not (clean ?stone))))

  (:action wash-off
    :parameters (?place - place ?stone - stone ?sponge - sponge)
    :precondition (and (here ?place) (at ?stone ?place) (cut ?stone) (has ?sponge))
    :effect (and (clean ?stone)))

  (:action paint-letters
    :parameters (?place - place ?stone - stone ?paint - paint ?brush - brush)
    :precondition (and (here ?place) (at ?stone ?place) (cut ?stone) (clean ?stone) (has ?paint)
      (has ?brush))
    :effect (and (coated ?stone ?paint)))

  (:action gild
    :parameters (?place - place ?stone - stone ?paint - paint ?size - size ?leaf - leaf ?brush - brush
      ?fan - fan)
    :precondition (and (here ?place) (at ?stone ?place) (coated ?stone ?paint) (has ?size) (has ?leaf)
      (has ?brush) (not (on ?fan)))
    :effect (and (coated ?stone ?leaf) (not (has ?leaf))))

  (:action invoice
    :parameters (?office - office ?order - order ?stone - stone)
    :precondition (and (here ?office) (has ?order) (cut ?stone) (clean ?stone))
    :effect (and (done ?stone) (not (has ?order)))))
