(define (problem story)
  (:domain magazine)
  (:objects
    interview review - article
    portrait landscape - photo)
  (:init
    (proofread review)
    (unused landscape)
    (unused portrait)
    (written interview)
    (written review))
  (:goal (and (published interview) (published review))))
