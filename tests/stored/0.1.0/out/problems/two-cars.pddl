(define (problem two-cars)
  (:domain ferry)
  (:objects
    taxi van - car
    mainland island - port)
  (:init
    (deck-free)
    (docked island)
    (parked taxi mainland)
    (parked van mainland))
  (:goal (and (parked taxi island) (parked van island))))
