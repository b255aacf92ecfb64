(define (problem story)
  (:domain drone)
  (:objects
    depot clinic school - roof
    medicine atlas - parcel)
  (:init
    (at depot)
    (hook-free)
    (lies atlas clinic)
    (lies medicine depot))
  (:goal (and (lies medicine clinic) (lies atlas school))))
