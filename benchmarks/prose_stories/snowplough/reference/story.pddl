(define (problem story)
  (:domain snowplough)
  (:objects
    alpbach brenn calm - village)
  (:init
    (at alpbach)
    (has-depot alpbach)
    (road alpbach brenn)
    (road brenn calm)
    (road calm alpbach))
  (:goal (and (safe brenn) (safe calm))))
