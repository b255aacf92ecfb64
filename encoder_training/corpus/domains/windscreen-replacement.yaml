description: A mobile fitter repairs and replaces car windscreens.
predicates:
  chipped car: the screen has a small stone chip
  cracked car: the screen has a long crack
  glazed car: a screen is in the opening
  wipers-on car: the wiper arms are fitted
  beaded car: fresh adhesive is on the frame
  fits glass car: the glass is the right part for the car
  in-van glass: the glass is in the fitter's van
  camera-aligned car: the lane camera is calibrated
  tinted glass: the glass has a sun strip
actions:
  resin-repair:
    - chipped c, not cracked c => not chipped c
    - Fill a stone chip.
    - Resin is forced into the chip and cured with a lamp. It is no good if the damage has run into a crack.
  pull-wipers:
    - wipers-on c => not wipers-on c
    - Take the wipers off.
    - Both arms are levered from their spindles and laid on the seat.
  cut-out:
    - glazed c, not wipers-on c => not glazed c, not cracked c, not chipped c, not camera-aligned c
    - Remove the old windscreen.
    - With the wipers out of the way, a wire cuts the screen free. Its chips and cracks go in the skip with it, and the camera loses its aim.
  gun-bead:
    - not glazed c => beaded c
    - Squeeze on the glue.
    - One unbroken line of urethane is run round the empty opening.
  set-glass:
    - beaded c, fits g c, in-van g => glazed c, not beaded c, not in-van g
    - Put the new windscreen in.
    - The matching pane is fetched from the van and pressed onto the wet adhesive, which then sets.
  refit-wipers:
    - glazed c, not wipers-on c => wipers-on c
    - Put the wipers back.
    - The detached arms are bolted on again, once there is glass for them to rest on.
  calibrate:
    - glazed c, not cracked c => camera-aligned c
    - Reset the camera.
    - The camera is aimed at a target board through a screen that is in place and has no crack.
init: glazed polo, cracked polo, wipers-on polo, fits g1 polo, in-van g1
goal: camera-aligned polo, wipers-on polo
