(define (problem full-list)
  (:domain hearing-clinic)
  (:objects
    owen iris noor - patient
    a1 a2 - aid)
  (:init
    (booth-free) (examined owen) (wax owen) (wax noor) (boxed a1) (boxed a2))
  (:goal (and (wearing owen a1) (wearing iris a2) (audiogram noor) (booth-free))))
