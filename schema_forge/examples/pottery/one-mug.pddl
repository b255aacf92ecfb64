(define (problem one-mug) (:domain pottery)
  (:objects mug - pot gas-kiln - kiln)
  (:init (swept gas-kiln))
  (:goal (fired mug)))
