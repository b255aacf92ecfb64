(define (problem one-brogue)
  (:domain cobbler)
  (:objects
    brogue - shoe
    nine six - last
    leather - sole)
  (:init
    (fits nine brogue) (last-free nine) (last-free six) (heel-on brogue) (old-sole brogue)
    (in-stock leather) (cut-for leather brogue))
  (:goal (and (new-sole brogue) (heel-on brogue) (last-free nine))))
