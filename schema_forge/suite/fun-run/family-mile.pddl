(define (problem family-mile)
  (:domain fun-run)
  (:objects
    park quay - section
    jo al - marshal
    kids - wave)
  (:init
    (opening park) (leads-to park quay) (final quay) (available jo) (available al) (penned kids))
  (:goal (and (finished kids) (not (closed park)) (not (closed quay)))))
