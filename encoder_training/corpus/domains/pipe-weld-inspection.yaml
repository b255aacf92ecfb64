description: Welders join lengths of pipeline and the joints are examined by radiography.
predicates:
  bevelled joint: Indicates whether the pipe ends are prepared
  clamped joint: Indicates whether the ends are held in line
  warm joint: Indicates whether the steel is preheated
  root-in joint: Indicates whether the first pass is laid
  capped joint: Indicates whether the weld is complete
  made-by joint person: Indicates whether the person welded the root
  coded person: Indicates whether the person is a qualified welder
  accepted joint: Indicates whether the X-ray was passed
  wrapped joint: Indicates whether the joint has its corrosion coating
actions:
  bevel:
    - not bevelled j => bevelled j
    - Shape the pipe ends.
    - Square-cut ends get ground back to thirty degrees, bright metal all round.
  line-up:
    - bevelled j => clamped j
    - Hold the pipes together.
    - Prepped ends go in the cage clamp with a three mil gap.
  preheat:
    - clamped j => warm j
    - Warm the steel.
    - Once it's lined up, play the propane torch round it until the crayon melts.
  root-pass:
    - clamped j, warm j, coded p => root-in j, made-by j p, not clamped j
    - Lay the first weld.
    - Ticketed welder only, on a hot joint held in the clamp. His number goes on it and the clamp comes off, as the bead now holds it.
  fill-and-cap:
    - root-in j, warm j, coded p => capped j, not warm j
    - Finish the weld.
    - Any qualified hand can fill over the root while the heat's still in it. Left to go cold after.
  radiograph:
    - capped j, made-by j w, not made-by j i => accepted j
    - X-ray the joint.
    - Finished weld is shot and passed. The inspector can't be the same person as the welder who put the root in.
  wrap:
    - accepted j, not warm j => wrapped j
    - Rustproof the joint.
    - Tape goes on only after the film's been passed and the steel is cold.
init: coded kim, coded lee
goal: wrapped j1
