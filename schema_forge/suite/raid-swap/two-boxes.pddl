(define (problem two-boxes)
  (:domain raid-swap)
  (:objects
    nas vault - server
    n1 n2 v1 v2 - bay
    d1 d2 d3 d4 new1 new2 - disk)
  (:init
    (bay-of n1 nas) (bay-of n2 nas) (bay-of v1 vault) (bay-of v2 vault) (fitted d1 n1) (fitted d2 n2)
    (fitted d3 v1) (fitted d4 v2) (synced n2) (synced v1) (hot-swap vault) (running vault) (spare new1)
    (spare new2))
  (:goal (and (shredded d1) (shredded d4) (synced n1) (synced n2) (synced v1) (synced v2) (running nas)
              (running vault))))
