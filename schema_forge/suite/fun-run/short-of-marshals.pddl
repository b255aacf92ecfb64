(define (problem short-of-marshals)
  (:domain fun-run)
  (:objects
    park bridge quay - section
    jo al - marshal
    adults - wave)
  (:init
    (opening park) (leads-to park bridge) (leads-to bridge quay) (final quay) (available jo)
    (available al) (penned adults))
  (:goal (and (finished adults) (not (closed park)) (not (closed bridge)) (not (closed quay)))))
