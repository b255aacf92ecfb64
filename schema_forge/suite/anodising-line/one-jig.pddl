(define (problem one-jig)
  (:domain anodising-line)
  (:objects
    lever plate - part
    j1 - jig
    red blue - colour)
  (:init
    (on-jig lever j1) (degreased lever) (etched lever) (oxide lever) (dripping lever) (bath red)
    (bath blue))
  (:goal (and (dyed lever blue) (dyed plate red) (sealed lever) (sealed plate) (jig-free j1))))
