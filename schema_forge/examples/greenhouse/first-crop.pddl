(define (problem first-crop)
  (:domain greenhouse)
  (:objects door sink south-bed - spot
            radish - crop)
  (:init (gardener-at door) (has-tap sink) (bare south-bed) (has-seed radish)
         (path door sink) (path sink door) (path door south-bed) (path south-bed door))
  (:goal (in-basket radish)))
