(define (problem old-chassis)
  (:domain raid-swap)
  (:objects
    nas - server
    top low - bay
    dead good new - disk)
  (:init
    (bay-of top nas) (bay-of low nas) (fitted dead top) (fitted good low) (synced low) (running nas)
    (spare new))
  (:goal (and (shredded dead) (synced top) (synced low) (running nas))))
