(define (problem from-scratch)
  (:domain cert-renewal)
  (:objects
    shop - site
    web1 web2 - host)
  (:init
    (serves web1 shop) (serves web2 shop) (in-pool web1) (in-pool web2))
  (:goal (and (old-revoked shop) (in-pool web1) (in-pool web2) (not (challenge-up shop))
              (not (dns-unlocked shop)))))
