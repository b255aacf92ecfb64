(define (problem brochure)
  (:domain translation-desk)
  (:objects
    brochure - job
    anke bernd celine - linguist
    german french - language)
  (:init
    (target brochure german) (works-into anke german) (works-into bernd german)
    (works-into celine french))
  (:goal (and (delivered brochure))))
