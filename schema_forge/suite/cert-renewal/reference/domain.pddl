(define (domain cert-renewal)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :equality
                 :universal-preconditions)
  (:types site host)
  (:predicates
    (serves ?h - host ?s - site)
    (has-key ?s - site)
    (csr ?s - site)
    (challenge-up ?s - site)
    (issued ?s - site)
    (copied ?h - host)
    (live ?h - host)
    (in-pool ?h - host)
    (old-revoked ?s - site)
    (dns-unlocked ?s - site))

  (:action keygen
    :parameters (?s - site)
    :precondition (and)
    :effect (and (has-key ?s)))

  (:action make-csr
    :parameters (?s - site)
    :precondition (and (has-key ?s))
    :effect (and (csr ?s)))

  (:action unlock-dns
    :parameters (?s - site)
    :precondition (and)
    :effect (and (dns-unlocked ?s)))

  (:action lock-dns
    :parameters (?s - site)
    :precondition (and (dns-unlocked ?s))
    :effect (and (not (dns-unlocked ?s))))

  (:action publish-challenge
    :parameters (?s - site)
    :precondition (and (csr ?s) (dns-unlocked ?s))
    :effect (and (challenge-up ?s)))

  (:action issue
    :parameters (?s - site)
    :precondition (and (csr ?s) (challenge-up ?s))
    :effect (and (issued ?s)))

  (:action remove-challenge
    :parameters (?s - site)
    :precondition (and (challenge-up ?s) (dns-unlocked ?s))
    :effect (and (not (challenge-up ?s))))

  (:action copy-cert
    :parameters (?h - host ?s - site)
    :precondition (and (serves ?h ?s) (issued ?s))
    :effect (and (copied ?h)))

  (:action drain
    :parameters (?h - host ?s - site ?g - host)
    :precondition (and (serves ?h ?s) (serves ?g ?s) (not (= ?h ?g)) (in-pool ?h) (in-pool ?g))
    :effect (and (not (in-pool ?h))))

  (:action restart
    :parameters (?h - host)
    :precondition (and (copied ?h) (not (in-pool ?h)))
    :effect (and (live ?h)))

  (:action undrain
    :parameters (?h - host)
    :precondition (and)
    :effect (and (in-pool ?h)))

  (:action revoke-old
    :parameters (?s - site)
    :precondition (and (issued ?s) (forall (?h - host) (imply (serves ?h ?s) (live ?h))))
    :effect (and (old-revoked ?s))))
