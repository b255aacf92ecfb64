(define (problem stragglers)
  (:domain fun-run)
  (:objects
    park bridge quay - section
    jo al - marshal
    fast slow - wave)
  (:init
    (opening park) (leads-to park bridge) (leads-to bridge quay) (final quay) (posted jo park)
    (posted al bridge) (closed park) (closed bridge) (running fast bridge) (penned slow))
  (:goal (and (finished fast) (finished slow) (available jo) (available al))))
