description: Getting a red wine stain out of a rug.
types: {aid: napkin salt soda bowl detergent sponge hoover}
predicates:
  host_in room: the host is in the room
  cupboard_has aid room: the aid is in that room's cupboard
  armed_with aid: the host has the aid
  rug_in rug room: the rug is in the room
  pooled rug: liquid wine stands on the rug
  salted rug: the rug has salt on it
  blotchy rug: the rug shows a red mark
  foamy aid: the aid holds suds
  damp rug: the rug is damp
actions:
  hurry:
    - host_in a => host_in b, not host_in a
    - rush to another room
    - There's no time to lose, so you dash out of this room and into that one.
  rummage:
    - host_in r, cupboard_has x r => armed_with x, not cupboard_has x r
    - get something from the cupboard
    - You dig through the cupboard of the room you're in and come out with what you were after.
  blot:
    - host_in r, rug_in g r, pooled g, armed_with napkin => not pooled g, not armed_with napkin
    - blot up the spill
    - Imagine a puddle of merlot on the rug at your feet. Press your napkin on it and the puddle's gone, as is the napkin. The mark, sadly, remains.
  sprinkle:
    - host_in r, rug_in g r, not pooled g, armed_with salt => salted g, not armed_with salt
    - cover the stain with salt
    - When there's no standing wine left, you can empty your salt over the rug.
  vacuum:
    - host_in r, rug_in g r, salted g, armed_with hoover => not salted g
    - vacuum the salt up
    - The hoover makes short work of the pink crust of salt.
  whisk_suds:
    - armed_with bowl, armed_with soda, armed_with detergent => foamy bowl, not armed_with soda
    - mix a cleaning solution
    - Pour all your soda water in the bowl with just a squirt from the detergent bottle, and you've got a bowl of suds.
  sponge_out:
    - host_in r, rug_in g r, not pooled g, not salted g, armed_with sponge, armed_with bowl, foamy bowl => damp g, not blotchy g, not foamy bowl
    - sponge the stain away
    - Provided the rug has neither puddle nor salt on it, dab with your sponge until the bowl of suds is spent. Afterwards it's spotless, if a bit wet.
init: host_in lounge, rug_in kilim lounge, pooled kilim, blotchy kilim, armed_with napkin1, armed_with bowl1, armed_with soda1, armed_with detergent1, cupboard_has sponge1 kitchen
goal: not blotchy kilim
