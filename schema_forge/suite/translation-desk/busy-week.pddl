(define (problem busy-week)
  (:domain translation-desk)
  (:objects
    manual diploma merger - job
    anke bernd - linguist
    german - language)
  (:init
    (target manual german) (target diploma german) (target merger german) (works-into anke german)
    (works-into bernd german) (sworn anke) (quoted manual) (quoted diploma) (accepted manual)
    (accepted diploma) (assigned manual anke) (busy anke) (needs-stamp diploma) (confidential merger))
  (:goal (and (delivered manual) (delivered diploma) (delivered merger))))
