(define (problem pair-of-boots)
  (:domain cobbler)
  (:objects
    left right - shoe
    ten - last
    p1 p2 - sole)
  (:init
    (fits ten left) (fits ten right) (last-free ten) (heel-on left) (heel-on right) (old-sole left)
    (old-sole right) (in-stock p1) (in-stock p2) (cut-for p1 left) (cut-for p1 right) (cut-for p2 left)
    (cut-for p2 right))
  (:goal (and (new-sole left) (new-sole right) (heel-on left) (heel-on right))))
