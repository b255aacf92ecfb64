(define (problem backlog)
  (:domain histology-bench)
  (:objects
    liver toe colon - specimen
    g1 g2 g3 - slide
    b1 b2 - blade)
  (:init
    (fixed liver) (fixed toe) (fixed colon) (bony toe) (processed liver) (processed colon)
    (embedded colon) (section-of g3 colon) (waxy g3) (blank g1) (blank g2) (sharp b1) (sharp b2))
  (:goal (and (section-of g1 liver) (section-of g2 toe) (stained g1) (stained g2) (stained g3)
              (covered g1) (covered g2) (covered g3))))
