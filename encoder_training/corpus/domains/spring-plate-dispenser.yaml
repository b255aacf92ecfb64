description: Canteen staff keep trays in spring-loaded wells whose depth is counted.
predicates:
  depth well num: the well holds that many trays
  succ num num: the second number comes after the first
  limit well num: the well can take no more than that many
  by worker well: the worker stands at the well
  laden worker: the worker carries a tray
  jammed well: the well's spring is stuck
  next-to well well: the first well is next to the second
actions:
  push-tray:
    - by w x, laden w, depth x a, succ a b, not limit x a => depth x b, not depth x a, not laden w
    - Put a tray in the well.
    - A worker standing at a well presses the tray they carry into it, provided its present count is not its limit. The count is replaced by the next number up, and the worker is no longer carrying a tray.
  force-tray:
    - by w x, laden w, depth x a, succ a b, limit x a => depth x b, jammed x, not depth x a, not laden w
    - Cram a tray into a full well.
    - A worker at a well whose count already equals its limit rams in the tray they carry anyway. The count goes up by one from its old value and the worker's hands are freed, but the spring becomes stuck.
  pop-tray:
    - by w x, not laden w, not jammed x, depth x b, succ a b => depth x a, laden w, not depth x b
    - Take a tray.
    - Worker ?w, empty-handed and standing at well ?x, takes the uppermost tray. The spring must not be stuck. The well goes from holding ?b trays to holding ?a, the number just before ?b, and ?w is carrying a tray.
  prise-tray:
    - by w x, not laden w, jammed x, depth x b, succ a b => depth x a, laden w, not depth x b, not jammed x
    - Lever a tray out of a stuck well.
    - Imagine a well whose spring has stuck. An empty-handed worker standing at it can lever one tray out, which frees the spring. As a result the worker carries a tray, and the well's count changes to the preceding number.
  relay-tray:
    - by v x, by w y, next-to x y, laden v, not laden w => laden w, not laden v
    - Pass a tray to a colleague.
    - A worker carrying a tray gives it to an empty-handed colleague. The giver's well must be next to the well where the colleague stands. The colleague is then carrying and the giver is not. Neither moves, and no count changes.
  change-stations:
    - by v x, by w y, not laden v, not laden w => by v y, by w x, not by v x, not by w y
    - Two workers swap wells.
    - Two workers, neither of whom is carrying a tray, exchange stations. Each leaves the well where they stood and stands at the other's. The wells can be any distance apart, and it does not matter whether a spring is stuck.
init: by al w1, by bo w2, next-to w1 w2, depth w1 n1, depth w2 n0, succ n0 n1, limit w2 n1
goal: depth w2 n1
