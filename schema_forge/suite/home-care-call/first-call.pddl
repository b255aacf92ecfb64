(define (problem first-call)
  (:domain home-care-call)
  (:objects
    tess uma - carer
    okafor - client
    office elm-road - home)
  (:init
    (carer-at tess elm-road) (carer-at uma office) (lives okafor elm-road) (in-bed okafor)
    (with-food okafor) (meds-trained uma))
  (:goal (and (medicated okafor))))
