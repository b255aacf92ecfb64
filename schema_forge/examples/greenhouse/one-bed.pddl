(define (problem one-bed)
  (:domain greenhouse)
  (:objects sink north-bed - spot
            lettuce tomato - crop)
  (:init (gardener-at north-bed) (has-tap sink) (can-full)
         (sown lettuce north-bed) (has-seed tomato)
         (path sink north-bed) (path north-bed sink))
  (:goal (and (in-basket lettuce) (in-basket tomato))))
