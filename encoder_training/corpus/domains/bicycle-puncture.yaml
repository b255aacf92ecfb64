description: How to mend a bicycle puncture.
types: {gear: levers pump patch glue bucket sandpaper}
predicates:
  carrying gear: the cyclist has the piece of gear
  in_kit gear: the piece of gear is in the repair kit
  tube_out: the inner tube is out of the tyre
  hole_found: the puncture has been located
  roughened: the rubber around the hole is scuffed
  sealed: the hole is patched
  inflated: the tyre is pumped up
actions:
  unpack:
    - in_kit g => carrying g, not in_kit g
    - take something from the repair kit
    - A piece of gear comes out of the kit and into the cyclist's hands.
  remove_tube:
    - carrying levers, not tube_out, not inflated => tube_out
    - lever the tyre off and pull out the tube
    - Tyre levers are used to get the tube out of a flat tyre.
  find_hole:
    - tube_out, carrying bucket, carrying pump => hole_found
    - look for bubbles in a bucket of water
    - The cyclist pumps a little air in the removed tube and holds it in the bucket to find the leak.
  scuff:
    - hole_found, carrying sandpaper => roughened
    - rub around the hole with sandpaper
    - When the hole has been located, sandpaper roughens the rubber there.
  stick_patch:
    - roughened, carrying patch, carrying glue => sealed, not carrying patch, not carrying glue
    - glue the patch on
    - Patch and glue are both used on the roughened spot, and the hole is sealed.
  refit_tube:
    - tube_out, sealed => not tube_out
    - put the tube back in the tyre
    - The mended tube is tucked inside the tyre again.
  pump_up:
    - carrying pump, sealed, not tube_out => inflated
    - inflate the tyre
    - With the hole sealed and the tube back in, the pump brings the tyre up to pressure.
init: in_kit levers1, in_kit patch1, in_kit glue1, in_kit sandpaper1, carrying pump1, carrying bucket1
goal: inflated
