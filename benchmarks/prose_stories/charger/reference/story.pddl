(define (problem story)
  (:domain charger)
  (:objects
    phone tablet camera - device)
  (:init
    (plugged camera))
  (:goal (and (charged phone) (charged tablet))))
