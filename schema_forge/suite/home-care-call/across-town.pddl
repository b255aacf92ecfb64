(define (problem across-town)
  (:domain home-care-call)
  (:objects
    tess uma - carer
    okafor stan - client
    elm-road mill-lane - home)
  (:init
    (carer-at tess elm-road) (carer-at uma mill-lane) (lives okafor elm-road) (lives stan mill-lane)
    (in-bed okafor) (in-bed stan) (washed stan) (with-food stan) (meds-trained tess))
  (:goal (and (fed okafor) (fed stan) (medicated okafor) (medicated stan))))
