(define (problem second-warning)
  (:domain raid-swap)
  (:objects
    vault - server
    b1 b2 b3 - bay
    ageing dead good new1 new2 - disk)
  (:init
    (bay-of b1 vault) (bay-of b2 vault) (bay-of b3 vault) (fitted ageing b1) (fitted dead b2)
    (fitted good b3) (synced b1) (synced b3) (blinking b1) (hot-swap vault) (running vault) (spare new1)
    (spare new2))
  (:goal (and (shredded ageing) (shredded dead) (synced b1) (synced b2) (synced b3))))
