(define (problem forgot-the-gold)
  (:domain electron-microscope)
  (:objects
    moth - sample)
  (:init
    (dry moth) (mounted moth) (inside moth) (vacuum) (beam-on))
  (:goal (and (pictured moth) (not (beam-on)))))
