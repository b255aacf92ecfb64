(define (problem married-couple)
  (:domain home-care-call)
  (:objects
    tess uma - carer
    stan vera - client
    office mill-lane - home)
  (:init
    (carer-at tess office) (carer-at uma office) (lives stan mill-lane) (lives vera mill-lane)
    (in-bed stan) (in-bed vera) (with-food vera) (meds-trained tess))
  (:goal (and (washed stan) (washed vera) (medicated stan) (medicated vera))))
