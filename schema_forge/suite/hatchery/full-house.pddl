(define (problem full-house)
  (:domain hatchery)
  (:objects
    ducks geese quail - tray
    s1 s2 h1 - machine)
  (:init
    (within ducks h1) (within geese s1) (developed ducks) (developed geese) (candled ducks)
    (in-store quail) (fumigated quail) (setter s1) (setter s2) (hatcher h1) (idle s2))
  (:goal (and (boxed ducks) (boxed geese) (boxed quail) (sanitised s1) (sanitised s2) (sanitised h1))))
