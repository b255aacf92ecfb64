(define (domain boatyard-antifoul)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    boat hoist - fixture
    slings props washer scraper sander mask tape primer antifoul roller stirrer anode spanner polish docket
    - item
    hand - person
    slip hard chandlery shed - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (afloat ?x - boat)
    (secure ?x - object)
    (clean ?x - object)
    (smooth ?x - object)
    (on ?x - item ?y - boat)
    (running ?x - fixture)
    (done ?x - object)
    (insured ?x - boat))

  (:action walk
    :parameters (?hand - hand ?from - place ?to - place)
    :precondition (and (at ?hand ?from))
    :effect (and (not (at ?hand ?from)) (at ?hand ?to)))

  (:action get
    :parameters (?hand - hand ?place - place ?item - item)
    :precondition (and (at ?hand ?place) (at ?item ?place))
    :effect (and (has ?hand ?item) (not (at ?item ?place))))

  (:action start-hoist
    :parameters (?hand - hand ?place - place ?hoist - hoist)
    :precondition (and (at ?hand ?place) (at ?hoist ?place))
    :effect (and (running ?hoist)))

  (:action stop-hoist
    :parameters (?hand - hand ?place - place ?hoist - hoist)
    :precondition (and (at ?hand ?place) (at ?hoist ?place) (running ?hoist))
    :effect (and (not (running ?hoist))))

  (:action lift-out
    :parameters (?hand - hand ?slip - slip ?boat - boat ?hoist - hoist ?slings - slings)
    :precondition (and (at ?hand ?slip) (afloat ?boat) (running ?hoist) (has ?hand ?slings))
    :effect (and (not (afloat ?boat)) (on ?slings ?boat) (not (has ?hand ?slings))))

  (:action pressure-wash
    :parameters (?hand - hand ?slip - slip ?boat - boat ?slings - slings ?washer - washer)
    :precondition (and (at ?hand ?slip) (not (afloat ?boat)) (on ?slings ?boat) (has ?hand ?washer))
    :effect (and (clean ?boat)))

  (:action block-off
    :parameters (?hand - hand ?hard - hard ?slings - slings ?boat - boat ?props - props ?hoist - hoist)
    :precondition (and (at ?hand ?hard) (on ?slings ?boat) (clean ?boat) (has ?hand ?props)
      (running ?hoist))
    :effect (and (secure ?boat) (at ?boat ?hard) (not (has ?hand ?props)) (not (on ?slings ?boat))
      (has ?hand ?slings)))

  (:action sand
    :parameters (?hand - hand ?place - place ?boat - boat ?sander - sander ?scraper - scraper ?mask - mask)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (secure ?boat) (has ?hand ?sander)
      (has ?hand ?scraper) (has ?hand ?mask))
    :effect (and (smooth ?boat)))

  (:action mask-up
    :parameters (?hand - hand ?place - place ?boat - boat ?tape - tape)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (smooth ?boat) (has ?hand ?tape))
    :effect (and (on ?tape ?boat)))

  (:action prime
    :parameters (?hand - hand ?place - place ?boat - boat ?tape - tape ?primer - primer ?roller - roller)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (smooth ?boat) (on ?tape ?boat)
      (has ?hand ?primer) (has ?hand ?roller))
    :effect (and (on ?primer ?boat) (not (has ?hand ?primer))))

  (:action paint
    :parameters (?hand - hand ?place - place ?boat - boat ?primer - primer ?tape - tape
      ?antifoul - antifoul ?roller - roller ?stirrer - stirrer ?mask - mask)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (on ?primer ?boat) (on ?tape ?boat)
      (has ?hand ?antifoul) (has ?hand ?roller) (has ?hand ?stirrer) (has ?hand ?mask))
    :effect (and (on ?antifoul ?boat) (not (has ?hand ?antifoul))))

  (:action peel-tape
    :parameters (?hand - hand ?place - place ?boat - boat ?tape - tape)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (on ?tape ?boat))
    :effect (and (not (on ?tape ?boat))))

  (:action fit-anode
    :parameters (?hand - hand ?place - place ?boat - boat ?anode - anode ?spanner - spanner ?hoist - hoist)
    :precondition (and (at ?hand ?place) (at ?boat ?place) (secure ?boat) (has ?hand ?anode)
      (has ?hand ?spanner) (not (running ?hoist)))
    :effect (and (on ?anode ?boat) (not (has ?hand ?anode))))

  (:action launch
    :parameters (?hand - hand ?hard - hard ?boat - boat ?antifoul - antifoul ?anode - anode ?tape - tape
      ?slings - slings ?docket - docket ?hoist - hoist)
    :precondition (and (at ?hand ?hard) (at ?boat ?hard) (secure ?boat) (on ?antifoul ?boat)
      (on ?anode ?boat) (not (on ?tape ?boat)) (has ?hand ?slings) (has ?hand ?docket) (running ?hoist))
    :effect (and (afloat ?boat) (done ?boat) (not (secure ?boat)) (not (at ?boat ?hard)))))
