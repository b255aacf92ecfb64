(define (problem story)
  (:domain band)
  (:objects
    cello flute - instrument
    mia noah zoe - pupil)
  (:init
    (in-store cello)
    (in-store flute)
    (plays mia cello)
    (plays noah cello)
    (plays zoe flute))
  (:goal (and (ready mia) (ready noah) (ready zoe))))
