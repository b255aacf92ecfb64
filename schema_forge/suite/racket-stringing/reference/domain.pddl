(define (domain racket-stringing)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    machine - fixture
    racket ticket snips string awl pliers clamp grommets stencil ink grip tape bag dampener - item
    stringer - person
    counter workroom stockroom - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (empty ?x - object)
    (in ?x - item ?y - object)
    (on ?x - fixture)
    (ready ?x - object)
    (tight ?x - item)
    (tied ?x - item)
    (marked ?x - item)
    (done ?x - item)
    (urgent ?x - item))

  (:action go
    :parameters (?stringer - stringer ?from - place ?to - place)
    :precondition (and (at ?stringer ?from))
    :effect (and (not (at ?stringer ?from)) (at ?stringer ?to)))

  (:action pick-up
    :parameters (?stringer - stringer ?place - place ?item - item)
    :precondition (and (at ?stringer ?place) (at ?item ?place))
    :effect (and (has ?stringer ?item) (not (at ?item ?place))))

  (:action cut-out
    :parameters (?stringer - stringer ?workroom - workroom ?racket - racket ?snips - snips)
    :precondition (and (at ?stringer ?workroom) (has ?stringer ?racket) (has ?stringer ?snips))
    :effect (and (empty ?racket)))

  (:action new-grommets
    :parameters (?stringer - stringer ?workroom - workroom ?racket - racket ?grommets - grommets
      ?awl - awl)
    :precondition (and (at ?stringer ?workroom) (has ?stringer ?racket) (empty ?racket)
      (has ?stringer ?grommets) (has ?stringer ?awl))
    :effect (and (in ?grommets ?racket) (not (has ?stringer ?grommets))))

  (:action power-up
    :parameters (?stringer - stringer ?place - place ?machine - machine)
    :precondition (and (at ?stringer ?place) (at ?machine ?place))
    :effect (and (on ?machine)))

  (:action set-tension
    :parameters (?stringer - stringer ?place - place ?machine - machine ?ticket - ticket)
    :precondition (and (at ?stringer ?place) (at ?machine ?place) (on ?machine) (has ?stringer ?ticket)
      (empty ?machine))
    :effect (and (ready ?machine)))

  (:action mount
    :parameters (?stringer - stringer ?place - place ?machine - machine ?racket - racket)
    :precondition (and (at ?stringer ?place) (at ?machine ?place) (has ?stringer ?racket) (empty ?racket)
      (empty ?machine))
    :effect (and (in ?racket ?machine) (not (has ?stringer ?racket)) (not (empty ?machine))))

  (:action string-up
    :parameters (?stringer - stringer ?place - place ?machine - machine ?racket - racket ?string - string
      ?clamp - clamp)
    :precondition (and (at ?stringer ?place) (at ?machine ?place) (in ?racket ?machine) (ready ?machine)
      (has ?stringer ?string) (has ?stringer ?clamp) (empty ?racket))
    :effect (and (tight ?racket) (in ?string ?racket) (not (has ?stringer ?string)) (not (empty ?racket))
      (not (ready ?machine))))

  (:action tie-off
    :parameters (?stringer - stringer ?place - place ?machine - machine ?racket - racket ?pliers - pliers
      ?snips - snips)
    :precondition (and (at ?stringer ?place) (at ?machine ?place) (in ?racket ?machine) (tight ?racket)
      (has ?stringer ?pliers) (has ?stringer ?snips))
    :effect (and (tied ?racket)))

  (:action dismount
    :parameters (?stringer - stringer ?place - place ?machine - machine ?racket - racket)
    :precondition (and (at ?stringer ?place) (at ?machine ?place) (in ?racket ?machine) (tied ?racket))
    :effect (and (has ?stringer ?racket) (empty ?machine) (not (in ?racket ?machine))))

  (:action logo
    :parameters (?stringer - stringer ?stockroom - stockroom ?racket - racket ?stencil - stencil
      ?ink - ink)
    :precondition (and (at ?stringer ?stockroom) (has ?stringer ?racket) (tied ?racket)
      (has ?stringer ?stencil) (has ?stringer ?ink))
    :effect (and (marked ?racket)))

  (:action regrip
    :parameters (?stringer - stringer ?racket - racket ?grip - grip ?tape - tape ?snips - snips)
    :precondition (and (has ?stringer ?racket) (has ?stringer ?grip) (has ?stringer ?tape)
      (has ?stringer ?snips))
    :effect (and (in ?grip ?racket) (not (has ?stringer ?grip))))

  (:action hand-back
    :parameters (?stringer - stringer ?counter - counter ?racket - racket ?ticket - ticket ?bag - bag)
    :precondition (and (at ?stringer ?counter) (has ?stringer ?racket) (tied ?racket)
      (has ?stringer ?ticket) (has ?stringer ?bag))
    :effect (and (done ?racket) (not (has ?stringer ?racket)) (not (has ?stringer ?ticket))
      (not (has ?stringer ?bag)))))
