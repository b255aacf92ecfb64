(define (problem shared-slot)
  (:domain electron-microscope)
  (:objects
    weld leaf - sample)
  (:init
    (dry weld) (conductive weld) (stage-free))
  (:goal (and (pictured weld) (pictured leaf) (stage-free) (vacuum) (not (beam-on)))))
