(define (problem restaurant-order)
  (:domain mushroom-shed)
  (:objects
    b1 b2 - bag
    j1 j2 j3 - jar
    cellar tunnel - room)
  (:init
    (dark cellar) (humid tunnel) (kept-in b1 tunnel) (kept-in b2 tunnel) (filled b1) (filled b2)
    (pasteurised b1) (hot b1) (has-spawn j2) (has-spawn j3))
  (:goal (and (first-picked b1) (first-picked b2))))
