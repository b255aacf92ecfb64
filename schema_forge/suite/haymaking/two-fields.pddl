(define (problem two-fields)
  (:domain haymaking)
  (:objects
    farm near far - place
    square flatbed - implement)
  (:init
    (tractor-at farm) (yard farm) (track near farm) (track near far) (track farm near) (track far near)
    (hitched flatbed) (baler square) (trailer flatbed) (bales near) (dry near) (dry far) (rowed far))
  (:goal (and (not (bales near)) (not (bales far)) (not (rowed far)) (not (loaded flatbed))
              (stacked farm))))
