(define (problem five-years-up)
  (:domain extinguisher-service)
  (:objects
    extinguisher1 - extinguisher spare1 - spare spanner1 - spanner torch1 - torch mirror1 - mirror
    o-ring1 - o-ring grease1 - grease funnel1 - funnel additive1 - additive regulator1 - regulator
    goggles1 - goggles scales1 - scales pin1 - pin label1 - label pen1 - pen bracket1 - bracket vice1 - vice
    cylinder1 - cylinder corridor1 - corridor van1 - van drain1 - drain workshop1 - workshop
    technician1 - technician)
  (:init
    (at extinguisher1 corridor1) (at bracket1 corridor1) (at technician1 van1) (at spare1 van1)
    (at torch1 van1) (at o-ring1 van1) (at additive1 van1) (at regulator1 van1) (at goggles1 van1)
    (at pin1 van1) (at label1 van1) (at pen1 van1) (at vice1 workshop1) (at cylinder1 workshop1)
    (at spanner1 workshop1) (at mirror1 workshop1) (at grease1 workshop1) (at funnel1 workshop1)
    (at scales1 workshop1) (full extinguisher1) (charged extinguisher1))
  (:goal (and (done extinguisher1))))
