(define (problem two-cows)
  (:domain milking-parlour)
  (:objects
    daisy bess - cow
    left - stall)
  (:init
    (waiting daisy) (waiting bess) (vacant left) (to-bucket left))
  (:goal (and (in-tank daisy) (in-tank bess) (grazing daisy) (grazing bess))))
