(define (problem friday)
  (:domain tape-rotation)
  (:objects
    t1 - cartridge
    lto - drive
    finance - volume)
  (:init
    (racked t1) (scratch t1) (drive-free lto))
  (:goal (and (protected finance))))
