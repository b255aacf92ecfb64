(define (problem under-hold)
  (:domain leaver-laptops)
  (:objects
    tom ida zoe - person
    lt1 lt2 - laptop
    office1 office2 office3 - licence)
  (:init
    (leaving tom) (enabled tom) (enabled zoe) (joining ida) (has tom lt1) (has zoe lt2) (has-data lt1)
    (has-data lt2) (legal-hold lt1) (seat office1 tom) (seat office2 zoe) (unassigned office3))
  (:goal (and (has ida lt1) (has zoe lt2))))
