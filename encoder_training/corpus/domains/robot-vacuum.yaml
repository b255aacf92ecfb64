description: A robot vacuum cleaner covers the tiles of a floor.
predicates:
  robot-on tile: the robot is on the tile
  adjacent tile tile: the tiles touch
  dusty tile: there is dust on the tile
  carpeted tile: the tile is covered by a rug
  stained tile: the tile has a stain
  cluttered tile: something lies in the way on the tile
  visited tile: the robot has been on the tile
  bin-full: the dust bin is full
  dock tile: the docking station is on the tile
actions:
  roll:
    - robot-on a, adjacent a b, not cluttered b => robot-on b, visited b, not robot-on a
    - Move to a neighbouring tile with nothing in the way.
    - The robot rolls off its tile on to an adjacent one that is not cluttered, and remembers the new tile as visited.
  nudge:
    - robot-on a, adjacent a b, adjacent b c, cluttered b, not cluttered c => cluttered c, not cluttered b
    - Push an obstacle one tile further.
    - The robot bumps the clutter on the next tile over to a clear tile beyond it, without moving itself.
  suck:
    - robot-on t, dusty t, not bin-full => bin-full, not dusty t
    - Vacuum the current tile.
    - If there is room in its bin, the robot removes the dust from the tile beneath it. That fills the bin.
  mop:
    - robot-on t, stained t, not dusty t, not carpeted t => not stained t
    - Wipe a stain off a hard tile.
    - The robot mops away the stain under it. It never mops a rug, nor a tile that is still dusty.
  empty-bin:
    - robot-on t, dock t, bin-full => not bin-full
    - Empty the bin at the dock.
    - On the docking tile, a full bin is sucked out by the station.
init: robot-on t1, dock t1, adjacent t1 t2, adjacent t2 t3, adjacent t2 t1, cluttered t2, dusty t2, stained t2
goal: not stained t2, not bin-full
