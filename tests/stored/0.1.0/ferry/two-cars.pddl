(define (problem two-cars)
  (:domain ferry)
  (:objects taxi van - car
            mainland island - port)
  (:init (docked island) (deck-free)
         (parked taxi mainland) (parked van mainland))
  (:goal (and (parked taxi island) (parked van island))))
