description: A harvesting crew clears stands of spruce.
predicates:
  licensed stand: felling is permitted in the stand
  marked stand: the trees to be kept are painted
  growing stand: trees are standing there
  logs-down stand: cut logs lie among the stumps
  brash stand: loose branches litter the stand
  soft stand: the ground is boggy
  matted stand: a track of branches has been laid
  stacked stand: the stand's timber is piled at the roadside
  rutted stand: the soil has deep wheel ruts
  replanted stand: seedlings are in
actions:
  mark:
    - growing s, licensed s => marked s
    - Paint the trees to keep.
    - Imagine strolling through standing spruce with a spray can. As long as the felling permit has come through, you can ring the keepers in blue.
  fell:
    - growing s, marked s => logs-down s, brash s, not growing s
    - Cut the trees down.
    - Here comes the harvester! If the paintwork is done, it mows through the standing crop and leaves you logs and a litter of branches instead.
  lay-mat:
    - brash s => matted s, not brash s
    - Make a track of branches.
    - All those loose tops lying about? You rake every one into a springy road for the machines.
  forward-firm:
    - logs-down s, not soft s => stacked s, not logs-down s
    - Bring the logs out over hard ground.
    - When the going isn't boggy, you just drive in, gather the cut lengths and pile them by the road.
  forward-on-mat:
    - logs-down s, soft s, matted s => stacked s, not logs-down s
    - Bring the logs out along the branch track.
    - The site is a bog, but you have a brash road to ride on, so the timber gets from stump to roadside with no harm to the soil.
  forward-anyway:
    - logs-down s, soft s, not matted s => stacked s, rutted s, not logs-down s
    - Drag the logs out through the mud.
    - Wet ground, no mat, and the mill is calling. You get the timber to the roadside pile, but your wheels carve trenches all the way.
  level-ruts:
    - rutted s => not rutted s
    - Repair the churned ground.
    - You send in a digger to smooth over the wheel trenches, and afterwards you'd never know.
  plant:
    - stacked s, not rutted s => replanted s
    - Put in young trees.
    - Once the timber is out at the road and the ground is even, your planters heel in the next forest.
init: growing s1, licensed s1, soft s1
goal: replanted s1
