(define (problem red-knob)
  (:domain anodising-line)
  (:objects
    knob - part
    j1 - jig
    red blue - colour)
  (:init
    (on-jig knob j1) (degreased knob) (etched knob) (smutty knob) (dripping knob) (bath red))
  (:goal (and (dyed knob red) (sealed knob) (jig-free j1))))
