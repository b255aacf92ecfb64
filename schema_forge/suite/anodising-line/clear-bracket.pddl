(define (problem clear-bracket)
  (:domain anodising-line)
  (:objects
    bracket - part
    j1 - jig
    red - colour)
  (:init
    (jig-free j1) (bath red))
  (:goal (and (sealed bracket) (jig-free j1))))
