description: A night gang resurfaces the lanes of a dual carriageway.
predicates:
  traffic-on lane: Lane open to traffic
  parallel lane lane: The second lane runs next to the first
  old-surface lane: Worn surface present
  swept lane: Lane swept
  tacked lane: Bond coat down
  loose-mat lane: Uncompacted asphalt
  rolled lane: Finished asphalt
  striped lane: White lines
  hot delivery: Asphalt delivery usable
actions:
  cone-off:
    - traffic-on a, parallel a b, traffic-on b => not traffic-on a
    - Close a lane.
    - Cone off the working lane and push the cars over to the one beside it, which has to be open and stays so.
  plane:
    - old-surface l, not traffic-on l => not old-surface l, not swept l
    - Scrape off the old road.
    - Closed lane only. Planer chews off the worn top and leaves grit everywhere.
  sweep:
    - not traffic-on l, not swept l => swept l
    - Brush up the grit.
    - Suction sweeper does two passes over a dirty lane inside the closure.
  tack:
    - swept l, not old-surface l => tacked l
    - Spray the glue.
    - Bitumen emulsion goes on once it's planed and clean. Don't walk it into the van.
  pave:
    - tacked l, hot d => loose-mat l, not hot d, not tacked l
    - Lay the tarmac.
    - Paver spreads one hot load over the sticky coat, burying it. Load's gone, mat is still fluffy.
  roll:
    - loose-mat l => rolled l, not loose-mat l
    - Flatten it.
    - Get the roller on the soft mat straight away and keep going till it's tight.
  stripe:
    - rolled l => striped l
    - Paint the lines.
    - Liners put the white down on the compacted surface, same layout as before.
  reopen:
    - striped l, not traffic-on l => traffic-on l
    - Let the cars back.
    - Markings down, so lift the cones from the shut lane and let it run.
init: traffic-on slow, traffic-on fast, parallel slow fast, old-surface slow, hot d1
goal: rolled slow, traffic-on slow
