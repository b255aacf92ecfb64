(define (problem pollen)
  (:domain electron-microscope)
  (:objects
    pollen - sample)
  (:init
    (stage-free) (vacuum))
  (:goal (and (pictured pollen) (stage-free))))
