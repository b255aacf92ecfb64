description: Air-sensitive samples enter and leave an argon glovebox through an antechamber.
predicates:
  on-bench vial: the vial is out in the room
  in-port vial: the vial is in the antechamber
  in-box vial: the vial is inside the glovebox
  outer-open: the door to the room is open
  inner-open: the door to the box is open
  port-inert: the antechamber holds argon and no air
  weighed vial: the sample has been weighed out
  taped vial: the lid is sealed with tape
actions:
  open-outer:
    - not inner-open => outer-open, not port-inert
    - Open the outside door.
    - The room-side door is opened, admitting air to the antechamber. The box-side door shall be shut.
  load-port:
    - outer-open, on-bench v => in-port v, not on-bench v
    - Put a vial in the airlock.
    - A vial is moved from the room onto the antechamber tray through the open outer door.
  close-and-cycle:
    - outer-open => port-inert, not outer-open
    - Shut the airlock and pump it.
    - The open room-side door is closed, and three vacuum and refill cycles replace the air with argon.
  open-inner:
    - port-inert, not outer-open => inner-open
    - Open the inside door.
    - The box-side door may be opened only when the antechamber is free of air and closed to the room.
  bring-in:
    - inner-open, in-port v => in-box v, not in-port v, not inner-open
    - Take the vial into the box.
    - The vial is drawn from the antechamber into the working space, and the inner door is shut behind it.
  weigh:
    - in-box v, not taped v => weighed v
    - Weigh the powder.
    - Sample is dispensed on the internal balance. The vial shall be inside the box and unsealed.
  tape:
    - in-box v, weighed v => taped v
    - Seal the vial.
    - Following weighing, and still under argon in the box, the lid is wrapped with tape.
init: on-bench v1
goal: taped v1
