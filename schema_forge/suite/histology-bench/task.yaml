name: histology-bench
description: Routine H&E, specimen pot to pathologist. Bony specimens need decal after fixing and before
  they go on the processor.
types:
  specimen: object
  slide: object
  blade: object
predicates:
  (fixed ?s - specimen): ''
  (bony ?s - specimen): still has calcium in it
  (processed ?s - specimen): ''
  (embedded ?s - specimen): in a wax block
  (chilled ?s - specimen): ''
  (blank ?g - slide): ''
  (section-of ?g - slide ?s - specimen): ''
  (waxy ?g - slide): ''
  (baked ?g - slide): ''
  (stained ?g - slide): ''
  (covered ?g - slide): ''
  (sharp ?b - blade): ''
actions:
  fix: formalin
  decalcify: ''
  process: overnight run
  embed: ''
  chill: Block on ice. It has warmed up again after one section.
  cut: One section onto a slide. Our budget blades do just the one.
  bake: or the section floats off in the xylene
  dewax: xylene
  stain: aqueous, won't go through paraffin
  coverslip: last
problems:
- skin-biopsy.pddl
- femoral-head.pddl
- backlog.pddl
