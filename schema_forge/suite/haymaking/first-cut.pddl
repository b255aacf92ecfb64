(define (problem first-cut)
  (:domain haymaking)
  (:objects
    farm meadow - place
    disc spinner rotary - implement)
  (:init
    (tractor-at farm) (yard farm) (track farm meadow) (track meadow farm) (hitch-free) (mower disc)
    (tedder spinner) (rake rotary) (standing meadow))
  (:goal (and (dry meadow) (rowed meadow) (tractor-at farm))))
