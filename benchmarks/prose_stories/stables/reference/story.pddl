(define (problem story)
  (:domain stables)
  (:objects
    star blaze - horse
    stall1 stall2 stall3 - stall)
  (:init
    (empty stall3)
    (in blaze stall2)
    (in star stall1))
  (:goal (and (clean stall1) (clean stall2) (in star stall2))))
