description: A fleet of factory floor robots shares battery packs and chargers.
predicates:
  fitted pack bot: the pack is inside the robot
  no-pack bot: the robot has an empty battery bay
  in-slot pack slot: the pack sits in the charger slot
  slot-free slot: the slot is empty
  flat pack: the pack is discharged
  at-dock bot: the robot is at the service dock
  lost bot: the robot does not know its position
  shift-done bot: the robot has worked its shift
  firmware-old bot: the robot's software is out of date
actions:
  recall:
    - not at-dock b, not lost b => at-dock b
    - Call a robot home.
    - A robot that is out on the floor and knows where it is creeps back to the service dock on reserve power.
  relocalise:
    - lost b => not lost b
    - Help a robot find itself.
    - A disoriented robot is shown a floor marker and regains its place on the map.
  eject:
    - at-dock b, fitted p b, slot-free s => in-slot p s, no-pack b, not fitted p b, not slot-free s
    - Take the battery out.
    - The dock draws the pack from a parked robot and shelves it in an unoccupied charger slot.
  insert:
    - at-dock b, no-pack b, in-slot p s, not flat p => fitted p b, slot-free s, not no-pack b, not in-slot p s
    - Put a good battery in.
    - A charged pack leaves its slot and goes into the vacant bay of a docked robot.
  hot-swap:
    - at-dock b, fitted o b, in-slot n s, not flat n => fitted n b, in-slot o s, not fitted o b, not in-slot n s
    - Trade batteries in one go.
    - At the dock, the robot's ?old pack and a charged ?new pack change places, so ?old lands in the slot that ?new came from.
  charge:
    - in-slot p s, flat p => not flat p
    - Recharge a battery.
    - A drained pack that sits in a charger slot is brought up to full.
  work-shift:
    - fitted p b, not flat p, not lost b => shift-done b, flat p, not at-dock b
    - Send the robot to work.
    - A robot with power in its pack and a fix on its position does eight hours, ending up out on the floor with the pack exhausted.
init: fitted p1 r1, flat p1, in-slot p2 s1, lost r1
goal: shift-done r1
