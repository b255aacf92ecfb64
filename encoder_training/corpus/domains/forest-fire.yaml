description: A fire engine fights fires along forest tracks.
predicates:
  engine-at sector: the engine is in the sector
  track sector sector: a track joins the two sectors
  burning sector: the sector is on fire
  blocked sector: a fallen tree blocks the sector
  scorched sector: the sector has burnt and been put out
  tank-full: the water tank is full
  lake sector: the sector has a lake
  stranded hiker sector: the hiker is stuck in the sector
  safe hiker: the hiker is safe
actions:
  advance:
    - engine-at a, track a b, not burning b, not blocked b => engine-at b, not engine-at a
    - Drive to an adjacent sector that is neither on fire nor blocked.
    - The engine follows a track out of its sector into the next. It cannot enter a sector that is burning or one that is blocked.
  dash-through-flames:
    - engine-at a, track a b, burning b, tank-full => engine-at b, not engine-at a, not tank-full
    - Drive into a burning sector, spraying water for protection.
    - The crew may drive along a track into a sector that is on fire, but only with a full tank, which is emptied to shield the engine.
  draw-water:
    - engine-at s, lake s => tank-full
    - Fill the tank from a lake.
    - In a sector with a lake the crew pumps water until the tank is full.
  extinguish:
    - engine-at a, track a b, burning b, tank-full => scorched b, not burning b, not tank-full
    - Put out the fire in a neighbouring sector.
    - From an adjoining sector the engine hoses down a blaze. This takes the whole tank. The sector stops burning and is left scorched, and the engine stays where it is.
  saw-tree:
    - engine-at a, track a b, blocked b => not blocked b
    - Clear the fallen tree from the next sector.
    - The crew cuts up the tree that blocks a sector connected to their own, so it is open again.
  rescue:
    - engine-at s, stranded h s => safe h, not stranded h s
    - Rescue a hiker.
    - A hiker stranded in the engine's sector climbs aboard and is out of danger.
init: engine-at s1, lake s1, track s1 s2, track s2 s3, burning s2, blocked s3, stranded jo s3
goal: safe jo, scorched s2
