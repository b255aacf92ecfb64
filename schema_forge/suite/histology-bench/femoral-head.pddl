(define (problem femoral-head)
  (:domain histology-bench)
  (:objects
    femur - specimen
    g1 g2 - slide
    b1 b2 b3 - blade)
  (:init
    (bony femur) (blank g1) (blank g2) (sharp b2) (sharp b3))
  (:goal (and (section-of g1 femur) (section-of g2 femur) (covered g1) (baked g2))))
