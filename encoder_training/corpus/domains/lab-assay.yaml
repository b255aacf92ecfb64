description: A laboratory robot with one gripper prepares test tubes.
predicates:
  racked tube: the tube stands in the rack
  gripping tube: the gripper holds the tube
  gripper-free: the gripper holds nothing
  capped tube: the tube has its cap on
  dosed tube reagent: the reagent has been added to the tube
  in-stock reagent: some of the reagent is left
  in-centrifuge tube: the tube is in the centrifuge
  separated tube: the contents of the tube are separated
actions:
  grip:
    - racked t, gripper-free => gripping t, not racked t, not gripper-free
    - The robot takes a tube from the rack.
    - With nothing in its gripper, the robot lifts a tube out of the rack. It then holds the tube and cannot pick up anything else.
  rack:
    - gripping t => racked t, gripper-free, not gripping t
    - The robot returns a tube to the rack.
    - The tube being held is set down in the rack, and the gripper is free once more.
  add-reagent:
    - racked t, not capped t, in-stock r => dosed t r, not in-stock r
    - Pipette a reagent into an open tube.
    - The last of a reagent in stock is added to an uncapped tube in the rack.
  cap:
    - gripping t, not capped t => capped t
    - Put a cap on the held tube.
    - The robot seals the open tube that it is holding.
  load-centrifuge:
    - gripping t, capped t => in-centrifuge t, gripper-free, not gripping t
    - Place a sealed tube in the centrifuge.
    - Only capped tubes may be spun. The robot lets go of the one it holds inside the centrifuge, freeing its gripper.
  spin:
    - in-centrifuge t, not separated t => separated t
    - Spin the sample.
    - The centrifuge runs, and the still mixed contents of the tube within it separate.
  unload-centrifuge:
    - in-centrifuge t, gripper-free => gripping t, not in-centrifuge t, not gripper-free
    - Take a tube out of the centrifuge.
    - The empty gripper reaches into the centrifuge and comes out holding the tube.
init: racked t1, gripper-free, in-stock saline
goal: dosed t1 saline, separated t1, racked t1
