(define (domain upholstery)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    compressor extractor - fixture
    chair chisel mallet webbing stretcher stapler foam glue fabric shears chalk braid mask needle - item
    upholsterer - person
    bench booth store cutting-table - place
    item fixture place person - object)
  (:predicates
    (at ?x - object ?l - place)
    (has ?p - person ?i - item)
    (bare ?x - item)
    (cut ?x - item)
    (on ?x - item ?y - item)
    (running ?x - fixture)
    (done ?x - item)
    (worn ?x - item)
    (sold ?x - item))

  (:action move
    :parameters (?upholsterer - upholsterer ?from - place ?to - place)
    :precondition (and (at ?upholsterer ?from))
    :effect (and (not (at ?upholsterer ?from)) (at ?upholsterer ?to)))

  (:action pick-up
    :parameters (?upholsterer - upholsterer ?place - place ?item - item)
    :precondition (and (at ?upholsterer ?place) (at ?item ?place))
    :effect (and (has ?upholsterer ?item) (not (at ?item ?place))))

  (:action rip-down
    :parameters (?upholsterer - upholsterer ?bench - bench ?chair - chair ?chisel - chisel
      ?mallet - mallet)
    :precondition (and (at ?upholsterer ?bench) (has ?upholsterer ?chair) (has ?upholsterer ?chisel)
      (has ?upholsterer ?mallet))
    :effect (and (bare ?chair)))

  (:action start
    :parameters (?upholsterer - upholsterer ?place - place ?fixture - fixture)
    :precondition (and (at ?upholsterer ?place) (at ?fixture ?place))
    :effect (and (running ?fixture)))

  (:action stop
    :parameters (?upholsterer - upholsterer ?place - place ?fixture - fixture)
    :precondition (and (at ?upholsterer ?place) (at ?fixture ?place) (running ?fixture))
    :effect (and (not (running ?fixture))))

  (:action web
    :parameters (?upholsterer - upholsterer ?bench - bench ?chair - chair ?webbing - webbing
      ?stretcher - stretcher ?stapler - stapler ?compressor - compressor)
    :precondition (and (at ?upholsterer ?bench) (has ?upholsterer ?chair) (bare ?chair)
      (has ?upholsterer ?webbing) (has ?upholsterer ?stretcher) (has ?upholsterer ?stapler)
      (running ?compressor))
    :effect (and (on ?webbing ?chair) (not (has ?upholsterer ?webbing))))

  (:action stick-foam
    :parameters (?upholsterer - upholsterer ?booth - booth ?chair - chair ?webbing - webbing ?foam - foam
      ?glue - glue ?extractor - extractor ?mask - mask)
    :precondition (and (at ?upholsterer ?booth) (has ?upholsterer ?chair) (on ?webbing ?chair)
      (has ?upholsterer ?foam) (has ?upholsterer ?glue) (running ?extractor) (has ?upholsterer ?mask))
    :effect (and (on ?foam ?chair) (not (has ?upholsterer ?foam))))

  (:action cut-cover
    :parameters (?upholsterer - upholsterer ?cutting-table - cutting-table ?fabric - fabric
      ?shears - shears ?chalk - chalk ?foam - foam ?chair - chair)
    :precondition (and (at ?upholsterer ?cutting-table) (has ?upholsterer ?fabric)
      (has ?upholsterer ?shears) (has ?upholsterer ?chalk) (on ?foam ?chair))
    :effect (and (cut ?fabric)))

  (:action cover
    :parameters (?upholsterer - upholsterer ?bench - bench ?chair - chair ?foam - foam ?fabric - fabric
      ?stapler - stapler ?compressor - compressor)
    :precondition (and (at ?upholsterer ?bench) (has ?upholsterer ?chair) (on ?foam ?chair)
      (has ?upholsterer ?fabric) (cut ?fabric) (has ?upholsterer ?stapler) (running ?compressor))
    :effect (and (on ?fabric ?chair) (not (has ?upholsterer ?fabric)) (not (bare ?chair))))

  (:action trim
    :parameters (?upholsterer - upholsterer ?bench - bench ?chair - chair ?fabric - fabric ?braid - braid
      ?glue - glue ?shears - shears)
    :precondition (and (at ?upholsterer ?bench) (has ?upholsterer ?chair) (on ?fabric ?chair)
      (has ?upholsterer ?braid) (has ?upholsterer ?glue) (has ?upholsterer ?shears))
    :effect (and (done ?chair) (on ?braid ?chair) (not (has ?upholsterer ?braid)))))
