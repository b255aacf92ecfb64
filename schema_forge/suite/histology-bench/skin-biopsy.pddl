(define (problem skin-biopsy)
  (:domain histology-bench)
  (:objects
    skin - specimen
    g1 - slide
    b1 - blade)
  (:init
    (blank g1) (sharp b1))
  (:goal (and (section-of g1 skin) (covered g1))))
