(define (problem court-papers)
  (:domain translation-desk)
  (:objects
    ruling - job
    celine luc anke - linguist
    german french - language)
  (:init
    (target ruling french) (confidential ruling) (needs-stamp ruling) (quoted ruling)
    (works-into celine french) (works-into luc french) (works-into anke german) (sworn luc) (sworn anke)
    (nda celine ruling))
  (:goal (and (delivered ruling))))
