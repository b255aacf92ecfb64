description: assemble a flat-pack wardrobe
types: {part: panel dowels screws rail, tool: cutter mallet screwdriver}
predicates:
  boxed part: the part is still in the carton
  laid_out part: the part is on the floor
  has_tool tool: you have the tool
  carton_open: the carton has been opened
  read_manual: you have read the instructions
  frame_joined: the sides are pegged together
  frame_rigid: the frame is screwed tight
  upright: the wardrobe is standing
  fitted rail: the rail is in place
actions:
  open_carton:
    - has_tool cutter, not carton_open => carton_open
    - cut the carton open
    - You slit the tape of the closed carton with a cutter.
  study_manual:
    - carton_open => read_manual
    - read the instructions
    - The manual is inside, so you can read it once the carton is open.
  unpack:
    - carton_open, boxed p => laid_out p, not boxed p
    - take a part out of the box
    - A part from the open carton is laid on the floor.
  peg_sides:
    - read_manual, laid_out panel, laid_out dowels, has_tool mallet => frame_joined, not laid_out panel, not laid_out dowels
    - tap the panels together with dowels
    - Having read the manual, you use the mallet to join the panels with the dowels. Neither is lying on the floor afterwards.
  screw_frame:
    - frame_joined, laid_out screws, has_tool screwdriver => frame_rigid, not laid_out screws
    - tighten the frame with screws
    - The screws are driven in to the joined frame with a screwdriver, which makes it rigid.
  stand_up:
    - frame_rigid, not upright => upright
    - stand the wardrobe up
    - A rigid frame lying on its back is tipped upright.
  fit_rail:
    - upright, laid_out rail => fitted rail, not laid_out rail
    - clip in the hanging rail
    - The rail is picked off the floor and fitted in the standing wardrobe.
init: boxed panel1, boxed dowels1, boxed screws1, boxed rail1, has_tool cutter1, has_tool mallet1, has_tool screwdriver1
goal: fitted rail1
