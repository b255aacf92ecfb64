(define (problem one-side)
  (:domain smokehouse)
  (:objects
    fish1 - fish knife1 - knife steel1 - steel pliers1 - pliers salt1 - salt tray1 - tray hook1 - hook
    sawdust1 - sawdust lighter1 - lighter slicer1 - slicer bag1 - bag label1 - label apron1 - apron
    thermometer1 - thermometer kiln1 - kiln sealer1 - sealer wet-room1 - wet-room chiller1 - chiller
    smoke-shed1 - smoke-shed packing-room1 - packing-room)
  (:init
    (here wet-room1) (at knife1 wet-room1) (at pliers1 wet-room1) (at tray1 wet-room1) (at fish1 chiller1)
    (at thermometer1 chiller1) (at kiln1 smoke-shed1) (at hook1 smoke-shed1) (at sawdust1 smoke-shed1)
    (at sealer1 packing-room1) (at steel1 packing-room1) (at salt1 packing-room1)
    (at lighter1 packing-room1) (at slicer1 packing-room1) (at bag1 packing-room1) (at label1 packing-room1)
    (at apron1 packing-room1))
  (:goal (and (done fish1))))
