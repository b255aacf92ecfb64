(define (problem treated-first)
  (:domain milking-parlour)
  (:objects
    moll fern - cow
    left - stall)
  (:init
    (in-stall moll left) (red-tape moll) (waiting fern))
  (:goal (and (grazing moll) (grazing fern) (in-tank fern))))
