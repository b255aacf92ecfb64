(define (domain leaver-laptops)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions)
  (:types person laptop licence)
  (:predicates
    (has ?u - person ?l - laptop)
    (on-bench ?l - laptop)
    (has-data ?l - laptop)
    (legal-hold ?l - laptop)
    (archived ?l - laptop)
    (imaged ?l - laptop)
    (enabled ?u - person)
    (leaving ?u - person)
    (joining ?u - person)
    (seat ?k - licence ?u - person)
    (unassigned ?k - licence))

  (:action disable-account
    :parameters (?u - person)
    :precondition (and (leaving ?u) (enabled ?u))
    :effect (and (not (enabled ?u))))

  (:action collect
    :parameters (?u - person ?l - laptop)
    :precondition (and (has ?u ?l) (not (enabled ?u)))
    :effect (and (not (has ?u ?l)) (on-bench ?l)))

  (:action archive
    :parameters (?l - laptop)
    :precondition (and (on-bench ?l) (has-data ?l))
    :effect (and (archived ?l)))

  (:action wipe
    :parameters (?l - laptop)
    :precondition (and (on-bench ?l) (imply (legal-hold ?l) (archived ?l)))
    :effect (and (not (has-data ?l)) (not (imaged ?l))))

  (:action image
    :parameters (?l - laptop)
    :precondition (and (on-bench ?l) (not (has-data ?l)))
    :effect (and (imaged ?l)))

  (:action create-account
    :parameters (?u - person)
    :precondition (and (joining ?u))
    :effect (and (enabled ?u)))

  (:action reclaim-seat
    :parameters (?k - licence ?u - person)
    :precondition (and (seat ?k ?u) (not (enabled ?u)))
    :effect (and (not (seat ?k ?u)) (unassigned ?k)))

  (:action assign-seat
    :parameters (?k - licence ?u - person)
    :precondition (and (unassigned ?k) (enabled ?u))
    :effect (and (seat ?k ?u) (not (unassigned ?k))))

  (:action hand-out
    :parameters (?l - laptop ?u - person ?k - licence)
    :precondition (and (on-bench ?l) (imaged ?l) (enabled ?u) (seat ?k ?u))
    :effect (and (has ?u ?l) (not (on-bench ?l)) (not (imaged ?l)) (has-data ?l))))
