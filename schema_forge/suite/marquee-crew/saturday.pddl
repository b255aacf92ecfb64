(define (problem saturday)
  (:domain marquee-crew)
  (:objects
    big-top - marquee
    lawn - pitch)
  (:init
    (on-lorry big-top) (pitch-clear lawn))
  (:goal (and (furnished big-top))))
