description: Lifters share barbells in a home gym. The weight on a bar can be changed only while the bar is racked and its collars are off.
predicates:
  load bar level: the bar is loaded to the level
  heavier level level: the second level is one plate heavier than the first
  racked bar: the bar rests on the hooks
  collared bar: the bar's plates are clipped in place
  under lifter bar: the lifter bears the bar
  warmed-up lifter: the lifter has warmed up
  spotting lifter lifter: the first lifter is spotting the second
  lifted lifter level: the lifter has squatted the level
actions:
  add-plates:
    - racked b, not collared b, load b x, heavier x y => load b y, not load b x
    - make the bar heavier
    - Slide a plate on each end, taking the bar from level ?x up to the next level ?y.
  strip-plates:
    - racked b, not collared b, load b y, heavier x y => load b x, not load b y
    - make the bar lighter
    - Pull a plate off each end, which takes the bar from ?y down to the level ?x just below.
  clip:
    - racked b, not collared b => collared b
    - put the collars on
    - Squeeze the spring clips onto a bar that sits on the hooks without any.
  skip-rope:
    - not warmed-up l => warmed-up l
    - warm up
    - Five minutes of skipping gets a cold lifter ready.
  offer-spot:
    - not = a b, warmed-up b => spotting a b
    - stand by to help another lifter
    - Lifter ?a steps in behind ?b, who has warmed up. Nobody can spot themselves.
  unrack:
    - racked b, collared b, warmed-up l => under l b, not racked b
    - take the bar on your shoulders
    - A warm lifter stands up with a bar whose plates are secured, lifting it off the hooks.
  squat-and-rerack:
    - under l b, load b x, spotting s l => lifted l x, racked b, not under l b, not spotting s l
    - do the squat and put the bar back
    - Watched by a spotter, the lifter squats whatever is on the bar and returns it to the rack. The spotter then steps away.
init: racked oly, load oly light, heavier light big, warmed-up sam
goal: lifted kim big
