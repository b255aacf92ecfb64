(define (problem after-lunch)
  (:domain cobbler)
  (:objects
    loafer derby - shoe
    eight five - last
    p1 p2 - sole)
  (:init
    (fits eight loafer) (fits eight derby) (on-last loafer eight) (last-free five) (roughed loafer)
    (glued loafer) (old-sole derby) (in-stock p1) (in-stock p2) (cut-for p1 loafer) (cut-for p1 derby)
    (cut-for p2 loafer))
  (:goal (and (trimmed loafer) (trimmed derby) (heel-on derby))))
