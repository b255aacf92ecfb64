(define (problem jackdaws)
  (:domain chimney-sweep)
  (:objects
    sheet1 - sheet rods1 - rods brush1 - brush vacuum1 - vacuum pellet1 - pellet lighter1 - lighter
    torch1 - torch ladder1 - ladder cowl1 - cowl pad1 - pad scraper1 - scraper flue1 - flue window1 - window
    van1 - van lounge1 - lounge roof1 - roof garden1 - garden sweep1 - sweep)
  (:init
    (at sweep1 van1) (at sheet1 van1) (at rods1 van1) (at brush1 van1) (at vacuum1 van1) (at pellet1 van1)
    (at cowl1 van1) (at pad1 van1) (at scraper1 van1) (at flue1 lounge1) (at window1 lounge1)
    (at lighter1 lounge1) (at ladder1 garden1) (at torch1 garden1) (open window1))
  (:goal (and (fitted cowl1 flue1) (done flue1))))
