(define (problem tea-set) (:domain pottery)
  (:objects teapot cup - pot gas-kiln - kiln)
  (:init (shaped teapot) (swept gas-kiln))
  (:goal (and (fired teapot) (fired cup))))
