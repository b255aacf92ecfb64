(define (problem new-referral)
  (:domain hearing-clinic)
  (:objects
    iris - patient
    a1 - aid)
  (:init
    (wax iris) (booth-free) (boxed a1))
  (:goal (and (verified iris) (booth-free))))
