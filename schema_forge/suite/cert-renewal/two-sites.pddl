(define (problem two-sites)
  (:domain cert-renewal)
  (:objects
    wiki mail - site
    w1 w2 m1 m2 - host)
  (:init
    (serves w1 wiki) (serves w2 wiki) (serves m1 mail) (serves m2 mail) (has-key wiki) (has-key mail)
    (csr wiki) (issued wiki) (in-pool w1) (in-pool m1) (in-pool m2) (dns-unlocked mail))
  (:goal (and (live w1) (live m1) (in-pool w1) (in-pool m1) (not (dns-unlocked mail)))))
