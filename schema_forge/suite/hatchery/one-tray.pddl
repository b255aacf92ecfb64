(define (problem one-tray)
  (:domain hatchery)
  (:objects
    browns - tray
    s1 h1 - machine)
  (:init
    (in-store browns) (setter s1) (hatcher h1) (idle s1) (idle h1) (sanitised h1))
  (:goal (and (boxed browns))))
