(define (domain tattoo-studio)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    client couch printer - fixture
    form id-card design stencil razor soap gloves needle ink machine film spray camera marker - item
    desk booth back-room - place
    item fixture place - object)
  (:predicates
    (at ?x - object ?l - place)
    (here ?l - place)
    (has ?i - item)
    (clean ?x - object)
    (ready ?x - object)
    (signed ?x - object)
    (on ?x - item ?y - object)
    (done ?x - object)
    (used ?x - item)
    (paid ?x - client)
    (nervous ?x - client))

  (:action go
    :parameters (?from - place ?to - place)
    :precondition (and (here ?from))
    :effect (and (not (here ?from)) (here ?to)))

  (:action grab
    :parameters (?place - place ?item - item)
    :precondition (and (here ?place) (at ?item ?place))
    :effect (and (has ?item) (not (at ?item ?place))))

  (:action check-in
    :parameters (?desk - desk ?form - form ?id-card - id-card ?client - client)
    :precondition (and (here ?desk) (has ?form) (has ?id-card))
    :effect (and (signed ?client) (not (has ?form))))

  (:action print-stencil
    :parameters (?place - place ?printer - printer ?design - design ?stencil - stencil)
    :precondition (and (here ?place) (at ?printer ?place) (has ?design))
    :effect (and (has ?stencil)))

  (:action wipe-down
    :parameters (?place - place ?couch - couch ?spray - spray ?gloves - gloves)
    :precondition (and (here ?place) (at ?couch ?place) (has ?spray) (has ?gloves))
    :effect (and (clean ?couch)))

  (:action wrap
    :parameters (?place - place ?couch - couch ?film - film)
    :precondition (and (here ?place) (at ?couch ?place) (clean ?couch) (has ?film))
    :effect (and (ready ?couch)))

  (:action set-up
    :parameters (?booth - booth ?machine - machine ?needle - needle ?gloves - gloves ?couch - couch)
    :precondition (and (here ?booth) (has ?machine) (has ?needle) (not (used ?needle)) (has ?gloves)
      (ready ?couch))
    :effect (and (ready ?machine) (on ?needle ?machine) (not (has ?needle))))

  (:action prep-skin
    :parameters (?place - place ?client - client ?razor - razor ?soap - soap ?gloves - gloves)
    :precondition (and (here ?place) (at ?client ?place) (signed ?client) (has ?razor) (has ?soap)
      (has ?gloves))
    :effect (and (clean ?client) (not (has ?razor))))

  (:action transfer
    :parameters (?place - place ?client - client ?stencil - stencil ?soap - soap)
    :precondition (and (here ?place) (at ?client ?place) (clean ?client) (has ?stencil) (has ?soap))
    :effect (and (on ?stencil ?client) (not (has ?stencil))))

  (:action tattoo
    :parameters (?place - place ?client - client ?stencil - stencil ?machine - machine ?needle - needle
      ?ink - ink ?couch - couch)
    :precondition (and (here ?place) (at ?client ?place) (on ?stencil ?client) (has ?machine)
      (ready ?machine) (on ?needle ?machine) (has ?ink) (ready ?couch))
    :effect (and (done ?client) (used ?needle) (not (ready ?machine)) (not (ready ?couch))
      (not (clean ?couch)) (not (has ?ink))))

  (:action dress
    :parameters (?place - place ?client - client ?film - film ?soap - soap)
    :precondition (and (here ?place) (at ?client ?place) (done ?client) (has ?film) (has ?soap))
    :effect (and (on ?film ?client)))

  (:action bin-sharp
    :parameters (?back-room - back-room ?machine - machine ?needle - needle)
    :precondition (and (here ?back-room) (has ?machine) (on ?needle ?machine) (used ?needle))
    :effect (and (not (on ?needle ?machine))))

  (:action take-payment
    :parameters (?desk - desk ?film - film ?client - client ?needle - needle ?machine - machine)
    :precondition (and (here ?desk) (on ?film ?client) (not (on ?needle ?machine)) (used ?needle))
    :effect (and (paid ?client))))
