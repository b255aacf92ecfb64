description: Archaeologists excavate and record finds.
predicates:
  surveyed trench: the trench has been mapped
  turfed trench: grass still covers the trench
  buried find trench: the find is under the soil of the trench
  exposed find trench: the find is visible in the trench
  fragile find: the find could crumble
  plastered find: the find is in a plaster jacket
  recorded find: the position of the find is written down
  lifted find: the find is out of the ground
  backfilled trench: the trench has been filled in
actions:
  survey:
    - not surveyed t => surveyed t
    - Map a trench.
    - The team measures out a trench that is not on the map yet.
  strip-turf:
    - surveyed t, turfed t => not turfed t
    - Remove the grass.
    - After the survey, the turf is cut off the trench.
  trowel:
    - buried f t, not turfed t, not backfilled t => exposed f t, not buried f t
    - Uncover a find.
    - In an open trench with no turf, careful scraping brings a buried find to light.
  record:
    - exposed f t => recorded f
    - Note where a find lies.
    - An exposed find is drawn and measured in place.
  jacket:
    - exposed f t, fragile f => plastered f
    - Protect a fragile find with plaster.
    - A visible find that might crumble is wrapped in plaster.
  lift-sturdy:
    - exposed f t, recorded f, not fragile f => lifted f, not exposed f t
    - Take a sturdy find out.
    - Once recorded, an exposed find that is not fragile is simply picked out of the trench.
  lift-jacketed:
    - exposed f t, recorded f, plastered f => lifted f, not exposed f t
    - Take out a find in its plaster jacket.
    - An exposed and recorded find that has been plastered is raised from the trench in one piece.
  backfill:
    - not backfilled t, not turfed t => backfilled t, turfed t
    - Fill in the trench.
    - The soil and the grass are put back on an open, stripped trench.
init: turfed t1, buried skull t1, fragile skull
goal: lifted skull, backfilled t1
