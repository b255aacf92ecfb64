(define (problem out-of-blanks)
  (:domain tape-rotation)
  (:objects
    t1 t2 t3 - cartridge
    lto - drive
    finance - volume)
  (:init
    (vaulted t1) (vaulted t2) (expired t2) (threaded t3 lto) (heads-clean lto))
  (:goal (and (protected finance))))
