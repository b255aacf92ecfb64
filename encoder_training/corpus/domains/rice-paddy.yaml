description: Rice is grown on terraces, where water passes from upper plots to lower ones.
predicates:
  flooded plot: water stands on the plot
  above plot plot: the first plot spills into the second
  spring-fed plot: a spring reaches the plot
  bund-sound plot: the mud wall round the plot holds water
  puddled plot: the soil has been worked to soft mud
  young-rice plot: seedlings grow in the plot
  ripe-rice plot: the grain is ready
  reaped plot: the crop has been cut
  ready tray: the tray has seedlings to plant out
actions:
  mend-bund:
    - not bund-sound p => bund-sound p
    - fix the mud wall
    - Farmer plaster the leaky bank with wet clay by his hands, so it can keep the water again.
  let-in-spring:
    - spring-fed p, bund-sound p => flooded p
    - water a plot from the spring
    - If spring arrive to this plot and the bank has no hole, we open the bamboo pipe and plot become like pond.
  spill-down:
    - above u l, flooded u, bund-sound l => flooded l, not flooded u
    - let the water down a terrace
    - We cut a notch and all water of upper plot run in the plot below, which wall must be good. Upper one stay dry.
  puddle:
    - flooded p => puddled p
    - churn the mud
    - Buffalo is walking round and round in the standing water untill soil is soft as cream.
  transplant:
    - puddled p, flooded p, ready t => young-rice p, not ready t
    - plant out the seedlings
    - All seedling from one tray are push in the soft mud, under water. Tray is finish after.
  grow-on:
    - young-rice p, flooded p => ripe-rice p, not young-rice p
    - wait for the rice to ripen
    - In three month the small plants, keeping always their feet wet, change to golden crop.
  reap:
    - ripe-rice p, not flooded p => reaped p, not ripe-rice p, not puddled p
    - cut the rice
    - Plot must be drained. Mature rice is cutted with sickle and the ground is trampled hard.
init: spring-fed top, above top low, bund-sound top, ready t1
goal: reaped top
