(define (problem queue)
  (:domain hatchery)
  (:objects
    browns whites - tray
    s1 h1 - machine)
  (:init
    (within browns s1) (in-store whites) (setter s1) (hatcher h1) (idle h1))
  (:goal (and (boxed browns) (boxed whites))))
