(define (problem half-done)
  (:domain cert-renewal)
  (:objects
    api - site
    fe1 fe2 fe3 - host)
  (:init
    (serves fe1 api) (serves fe2 api) (serves fe3 api) (has-key api) (csr api) (challenge-up api)
    (issued api) (copied fe1) (copied fe2) (live fe2) (in-pool fe1))
  (:goal (and (old-revoked api) (in-pool fe1) (in-pool fe2) (in-pool fe3) (not (challenge-up api)))))
