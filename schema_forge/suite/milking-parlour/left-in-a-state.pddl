(define (problem left-in-a-state)
  (:domain milking-parlour)
  (:objects
    ivy nell dot - cow
    left right - stall)
  (:init
    (waiting ivy) (waiting nell) (waiting dot) (red-tape dot) (vacant left) (vacant right) (tainted left)
    (tainted right) (to-bucket right))
  (:goal (and (grazing ivy) (grazing nell) (grazing dot) (in-tank ivy) (in-tank nell)
              (not (tainted left)) (not (tainted right)))))
