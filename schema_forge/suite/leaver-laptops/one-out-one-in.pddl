(define (problem one-out-one-in)
  (:domain leaver-laptops)
  (:objects
    raj mia - person
    lt1 - laptop
    office1 - licence)
  (:init
    (leaving raj) (enabled raj) (joining mia) (has raj lt1) (has-data lt1) (seat office1 raj))
  (:goal (and (has mia lt1))))
