# responses.jsonl holds sample replies that a model wrote for this example, some with deliberate faults.
# They are not recordings of an endpoint.
name: bike-shop
description: A mechanic mends bicycles on a single repair stand. Each fault takes its own tool, and the mechanic holds one tool at a time.
types: {bike: object, tool: object, fault: object}
predicates:
  (on-floor ?b - bike): the bike stands on the shop floor
  (on-stand ?b - bike): the bike hangs on the repair stand
  (stand-free): no bike hangs on the repair stand
  (on-wall ?t - tool): the tool hangs on the wall
  (in-hand ?t - tool): the mechanic holds the tool
  (hands-empty): the mechanic holds no tool
  (has-fault ?b - bike ?f - fault): the bike has the fault
  (mends ?t - tool ?f - fault): the tool is the right one for the fault
actions:
  hoist: With empty hands, the mechanic lifts a bike from the floor onto the free stand.
  lower: With empty hands, the mechanic lowers the bike from the stand to the floor, which frees the stand.
  take-tool: With empty hands, the mechanic takes a tool off the wall and holds it.
  hang-tool: The mechanic hangs the tool in their hand back on the wall, and has empty hands again.
  mend: Holding the right tool for a fault, the mechanic removes that fault from the bike on the stand.
problems:
  - monday.pddl
