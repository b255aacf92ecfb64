description: A drainage crew clears and relines sewers between manholes.
predicates:
  crew_at manhole: the crew is set up at the manhole
  road manhole manhole: the van can get from the first manhole to the second
  lid_up manhole: the cover has been lifted
  outfall pipe manhole: the pipe drains into the manhole
  greasy pipe: fat blocks the pipe
  rooty pipe: tree roots block the pipe
  filmed pipe: a camera survey of the pipe exists
  lined pipe: the pipe has a new resin lining
  tank_full: the jetter has water
  hydrant manhole: there is a hydrant near the manhole
actions:
  relocate:
    - crew_at a, road a b, not lid_up a => crew_at b, not crew_at a
    - Go to another manhole.
    - Pack up - cover at the present manhole must be down - drive along the road to the next.
  lift_lid:
    - crew_at m, not lid_up m => lid_up m
    - Open the manhole.
    - Cones out - keys in the slots - heave the closed cover aside.
  drop_lid:
    - crew_at m, lid_up m => not lid_up m
    - Close the manhole.
    - Crew on the spot - open chamber - slide the iron back into its frame.
  refill:
    - crew_at m, hydrant m => tank_full
    - Take on water.
    - Hydrant near where the crew is - standpipe on - jetter brimmed.
  jet:
    - crew_at m, lid_up m, outfall p m, greasy p, tank_full => not greasy p, not tank_full
    - Blast the fat out.
    - Hose up the pipe from the open chamber it drains to - fat washed away - uses the whole tank.
  cut_roots:
    - crew_at m, lid_up m, outfall p m, rooty p, not greasy p => not rooty p
    - Chop out the roots.
    - Fat has to be gone first - flail goes in at the pipe's open downstream manhole - roots shredded.
  film:
    - crew_at m, lid_up m, outfall p m, not greasy p, not rooty p => filmed p
    - Send the camera up.
    - Pipe clear of both kinds of blockage - crawler lowered down the hole at its lower end - footage saved.
  reline:
    - crew_at m, lid_up m, outfall p m, filmed p => lined p
    - Give the pipe a new inside.
    - Survey on file - resin sock blown in from the outfall - cured hard.
init: crew_at m1, hydrant m1, road m1 m2, outfall p1 m2, greasy p1
goal: lined p1
