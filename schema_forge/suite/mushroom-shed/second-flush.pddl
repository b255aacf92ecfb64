(define (problem second-flush)
  (:domain mushroom-shed)
  (:objects
    b1 b2 - bag
    j1 - jar
    cellar tunnel - room)
  (:init
    (dark cellar) (humid cellar) (filled b1) (filled b2) (pasteurised b1) (pasteurised b2) (spawned b1)
    (spawned b2) (colonised b1) (slit b1) (first-picked b1) (kept-in b1 cellar) (kept-in b2 tunnel))
  (:goal (and (second-picked b1) (second-picked b2))))
