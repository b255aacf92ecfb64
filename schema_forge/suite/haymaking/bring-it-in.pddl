(define (problem bring-it-in)
  (:domain haymaking)
  (:objects
    farm meadow - place
    spinner rotary square flatbed - implement)
  (:init
    (yard farm) (tractor-at meadow) (track farm meadow) (track meadow farm) (hitched rotary)
    (tedder spinner) (rake rotary) (baler square) (trailer flatbed) (cut meadow))
  (:goal (and (stacked farm))))
