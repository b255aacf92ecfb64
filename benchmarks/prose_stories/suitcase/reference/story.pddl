(define (problem story)
  (:domain suitcase)
  (:objects
    shirt jacket scarf - garment)
  (:init
    (dirty shirt)
    (is-dry scarf)
    (wet jacket))
  (:goal (and (packed shirt) (packed jacket) (packed scarf))))
