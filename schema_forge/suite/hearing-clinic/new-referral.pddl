(define (problem new-referral)
  (:domain hearing-clinic)
  (:objects
    iris ken - patient
    a1 - aid)
  (:init
    (wax iris) (wax ken) (booth-free) (boxed a1))
  (:goal (and (verified iris) (mould ken) (booth-free))))
