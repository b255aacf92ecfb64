(define (problem first-bag)
  (:domain mushroom-shed)
  (:objects
    b1 - bag
    j1 - jar
    cellar tunnel - room)
  (:init
    (dark cellar) (kept-in b1 tunnel) (has-spawn j1))
  (:goal (and (first-picked b1))))
