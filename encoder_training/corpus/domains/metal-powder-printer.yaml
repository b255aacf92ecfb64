description: A workshop builds metal parts in a laser powder-bed machine.
predicates:
  sliced job: the build file is prepared
  plate-in plate machine: the build plate is in the machine
  spare plate: the plate is on the bench
  vacant machine: the machine has no plate
  flat plate: the plate has a bare, ground face
  powder-up machine: the hopper is full
  inert machine: the chamber is filled with argon
  grown job plate: the job's parts are attached to the plate
  relieved plate: the plate has been through the stress-relief oven
  finished job: the parts are separate and complete
actions:
  slice:
    - not sliced j => sliced j
    - Prepare the file.
    - An unprocessed model is given supports and converted to laser paths.
  skim:
    - spare p, not flat p, not relieved p => flat p
    - Grind the base plate.
    - A rough plate on the bench is ground true. Plates fresh from the oven are excluded.
  install:
    - spare p, flat p, vacant m => plate-in p m, not spare p, not vacant m, not inert m
    - Fit the base plate.
    - A ground plate is moved from the bench to an unoccupied machine. Opening the door admits air.
  make-ready:
    - plate-in p m => powder-up m, inert m
    - Load powder and gas.
    - With a plate installed, the hopper is replenished and the chamber flooded with argon.
  print:
    - sliced j, plate-in p m, flat p, powder-up m, inert m => grown j p, not flat p, not powder-up m
    - Print the parts.
    - A prepared job is fused onto the bare installed plate in an oxygen-free chamber. One full hopper is consumed, and the plate is no longer bare.
  unload:
    - plate-in p m => spare p, vacant m, not plate-in p m, not inert m
    - Take the plate out.
    - The chamber is opened to the air and the plate is transferred to the bench.
  anneal:
    - spare p, grown j p => relieved p
    - Bake out the stress.
    - A plate that is out of the machine, with its parts attached, is held six hours at temperature.
  wire-cut:
    - grown j p, relieved p => finished j, not grown j p, not relieved p
    - Cut the parts off.
    - Parts are severed from a heat-treated plate. The plate's treated status is cleared for the next build.
init: spare p1, vacant m1
goal: finished bracket
