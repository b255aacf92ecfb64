(define (domain pub-cellar)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    line cooler - fixture
    cask mallet spile tap chock cleaner goggles bucket glass clip dipstick torch - item
    cellar bar yard - place
    item fixture place - object)
  (:predicates
    (at ?x - object ?l - place)
    (here ?l - place)
    (has ?i - item)
    (ready ?x - object)
    (open ?x - object)
    (clean ?x - object)
    (on ?x - object)
    (in ?x - item ?y - object)
    (joined ?x - object ?y - object)
    (checked ?x - object)
    (empty ?x - object))

  (:action walk
    :parameters (?from - place ?to - place)
    :precondition (and (here ?from))
    :effect (and (not (here ?from)) (here ?to)))

  (:action take
    :parameters (?place - place ?item - item)
    :precondition (and (here ?place) (at ?item ?place))
    :effect (and (has ?item) (not (at ?item ?place))))

  (:action stillage
    :parameters (?cellar - cellar ?cask - cask ?chock - chock)
    :precondition (and (here ?cellar) (has ?cask) (has ?chock))
    :effect (and (ready ?cask) (not (has ?cask)) (not (has ?chock)) (at ?cask ?cellar)))

  (:action vent
    :parameters (?place - place ?cask - cask ?spile - spile ?mallet - mallet ?cooler - cooler)
    :precondition (and (here ?place) (at ?cask ?place) (ready ?cask) (has ?spile) (has ?mallet)
      (on ?cooler))
    :effect (and (open ?cask) (not (has ?spile))))

  (:action tap-cask
    :parameters (?place - place ?cask - cask ?tap - tap ?mallet - mallet)
    :precondition (and (here ?place) (at ?cask ?place) (open ?cask) (has ?tap) (clean ?tap) (has ?mallet))
    :effect (and (in ?tap ?cask) (not (has ?tap))))

  (:action wash
    :parameters (?bar - bar ?item - item)
    :precondition (and (here ?bar) (has ?item))
    :effect (and (clean ?item)))

  (:action switch-on
    :parameters (?place - place ?cooler - cooler)
    :precondition (and (here ?place) (at ?cooler ?place))
    :effect (and (on ?cooler)))

  (:action uncouple
    :parameters (?cellar - cellar ?line - line ?cask - cask ?bucket - bucket)
    :precondition (and (here ?cellar) (joined ?line ?cask) (has ?bucket))
    :effect (and (not (joined ?line ?cask)) (empty ?line) (not (on ?line))))

  (:action clean-line
    :parameters (?cellar - cellar ?line - line ?cleaner - cleaner ?goggles - goggles ?bucket - bucket)
    :precondition (and (here ?cellar) (empty ?line) (has ?cleaner) (has ?goggles) (has ?bucket))
    :effect (and (clean ?line) (not (has ?cleaner))))

  (:action sample
    :parameters (?place - place ?cask - cask ?tap - tap ?glass - glass)
    :precondition (and (here ?place) (at ?cask ?place) (in ?tap ?cask) (has ?glass) (clean ?glass))
    :effect (and (checked ?cask)))

  (:action couple
    :parameters (?cellar - cellar ?cask - cask ?line - line)
    :precondition (and (here ?cellar) (checked ?cask) (clean ?line) (empty ?line))
    :effect (and (joined ?line ?cask) (not (empty ?line))))

  (:action put-on-sale
    :parameters (?bar - bar ?line - line ?cask - cask ?clip - clip)
    :precondition (and (here ?bar) (joined ?line ?cask) (checked ?cask) (has ?clip))
    :effect (and (on ?line) (not (has ?clip)))))
