(define (problem first-thing)
  (:domain ice-rink)
  (:objects
    key1 - key cleats1 - cleats whistle1 - whistle hose1 - hose shovel1 - shovel slush1 - slush
    trowel1 - trowel edger1 - edger drill1 - drill gauge1 - gauge blade1 - blade gloves1 - gloves
    spanner1 - spanner cones1 - cones radio1 - radio resurfacer1 - resurfacer rink1 - rink gate1 - gate
    charger1 - charger garage1 - garage rinkside1 - rinkside office1 - office snow-pit1 - snow-pit)
  (:init
    (here office1) (at key1 office1) (at whistle1 office1) (at gauge1 office1) (at radio1 office1)
    (at cleats1 office1) (at resurfacer1 garage1) (at charger1 garage1) (at hose1 garage1)
    (at edger1 garage1) (at drill1 garage1) (at blade1 garage1) (at gloves1 garage1) (at spanner1 garage1)
    (at rink1 rinkside1) (at gate1 rinkside1) (at cones1 rinkside1) (at shovel1 snow-pit1)
    (at slush1 snow-pit1) (at trowel1 snow-pit1) (plugged resurfacer1 charger1) (empty rink1))
  (:goal (and (done rink1))))
