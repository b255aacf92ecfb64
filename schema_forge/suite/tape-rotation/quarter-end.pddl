(define (problem quarter-end)
  (:domain tape-rotation)
  (:objects
    t1 t2 t3 - cartridge
    upper lower - drive
    finance mail drawings - volume)
  (:init
    (threaded t1 upper) (written mail t1) (racked t2) (racked t3) (scratch t2) (expired t3)
    (drive-free lower) (heads-clean lower))
  (:goal (and (protected finance) (protected mail) (protected drawings))))
