(define (problem new-intake)
  (:domain leaver-laptops)
  (:objects
    eve ben kit - person
    lt1 lt2 - laptop
    office1 office2 - licence)
  (:init
    (leaving eve) (joining ben) (joining kit) (has eve lt1) (on-bench lt2) (has-data lt1) (has-data lt2)
    (legal-hold lt2) (seat office1 eve) (unassigned office2))
  (:goal (and (has ben lt1) (has kit lt2))))
