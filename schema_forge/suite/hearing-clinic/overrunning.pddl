(define (problem overrunning)
  (:domain hearing-clinic)
  (:objects
    owen iris - patient
    a1 a2 - aid)
  (:init
    (in-booth owen) (examined owen) (audiogram owen) (set-for a1 owen) (boxed a2))
  (:goal (and (verified owen) (verified iris))))
