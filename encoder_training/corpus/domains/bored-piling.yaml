description: Foundation piles are bored and cast. The rig only ever stands on a spot with a stone working platform.
predicates:
  rig-over spot: the piling rig is at the spot
  platform spot: compacted stone covers the spot
  pegged spot: the surveyor has marked the pile's centre
  open-bore spot: there is an empty hole at the spot
  caged spot: reinforcement hangs in the hole
  piled spot: a concrete pile is in the ground
  cropped spot: the pile's head is cut to level
  delivered cage: the cage lies ready on site
  cable-below spot: a buried cable crosses the spot
actions:
  lay-platform:
    - not platform s => platform s, not pegged s
    - Put down hardcore.
    - Soft spot gets half a metre of crushed stone rolled in. Buries any peg that was there.
  set-out:
    - not pegged s, not piled s => pegged s
    - Mark where the pile goes.
    - Engineer bangs a pin in where there's no mark and no pile yet.
  track:
    - rig-over a, platform b, not open-bore a => rig-over b, not rig-over a
    - Move the rig.
    - Walk the rig from this position to the next. Never leave an open hole behind you.
  bore:
    - rig-over s, pegged s, not cable-below s => open-bore s, not pegged s
    - Drill the hole.
    - Auger down on the pin, as long as there's no cable under it. Pin comes up with the muck.
  drop-cage:
    - rig-over s, open-bore s, delivered c => caged s, not delivered c
    - Lower the steel in.
    - Rig's winch picks a cage off the stack and hangs it in the empty hole.
  tremie:
    - open-bore s, caged s => piled s, not open-bore s
    - Fill the hole with concrete.
    - Steel's in, so pipe to the bottom and fill till there's a pile instead of a hole.
  crop:
    - piled s, not rig-over s => cropped s
    - Trim the top of the pile.
    - Once the rig's out of the way, break the head of the cast pile down to level.
init: rig-over gate, platform gate, delivered c1
goal: cropped p1
