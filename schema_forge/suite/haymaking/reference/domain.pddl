(define (domain haymaking)
  (:requirements :strips :typing :negative-preconditions)
  (:types place implement)
  (:predicates
    (tractor-at ?p - place)
    (track ?p - place ?q - place)
    (yard ?p - place)
    (hitched ?i - implement)
    (hitch-free)
    (mower ?i - implement)
    (tedder ?i - implement)
    (rake ?i - implement)
    (baler ?i - implement)
    (trailer ?i - implement)
    (standing ?p - place)
    (cut ?p - place)
    (dry ?p - place)
    (rowed ?p - place)
    (bales ?p - place)
    (loaded ?i - implement)
    (stacked ?p - place))

  (:action drive
    :parameters (?p - place ?q - place)
    :precondition (and (tractor-at ?p) (track ?p ?q))
    :effect (and (not (tractor-at ?p)) (tractor-at ?q)))

  (:action hitch
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (yard ?p) (hitch-free))
    :effect (and (hitched ?i) (not (hitch-free))))

  (:action unhitch
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (yard ?p) (hitched ?i))
    :effect (and (not (hitched ?i)) (hitch-free)))

  (:action mow
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (hitched ?i) (mower ?i) (standing ?p))
    :effect (and (cut ?p) (not (standing ?p))))

  (:action ted
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (hitched ?i) (tedder ?i) (cut ?p))
    :effect (and (dry ?p)))

  (:action row-up
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (hitched ?i) (rake ?i) (cut ?p))
    :effect (and (rowed ?p) (not (cut ?p))))

  (:action bale
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (hitched ?i) (baler ?i) (rowed ?p) (dry ?p))
    :effect (and (bales ?p) (not (rowed ?p))))

  (:action load
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (hitched ?i) (trailer ?i) (bales ?p) (not (loaded ?i)))
    :effect (and (loaded ?i) (not (bales ?p))))

  (:action stack
    :parameters (?p - place ?i - implement)
    :precondition (and (tractor-at ?p) (yard ?p) (hitched ?i) (loaded ?i))
    :effect (and (stacked ?p) (not (loaded ?i)))))
