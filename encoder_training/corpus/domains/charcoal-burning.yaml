description: A woodland worker makes charcoal from coppice in a steel ring kiln.
predicates:
  standing coupe: the coppice has not been cut
  cordwood coupe: the coupe's wood is stacked
  seasoned coupe: the coupe's wood is dry
  packed kiln: the kiln is full of wood
  alight kiln: the kiln is burning
  airtight kiln: the kiln's vents are sealed with earth
  char-inside kiln: the kiln holds charcoal
  filled sack: the sack holds charcoal
  deer-fenced coupe: the regrowth is protected
actions:
  coppice:
    - standing c => cordwood c, not standing c
    - Cut the hazel.
    - One winter's morning you take a billhook to an uncut patch, and by dusk its poles are all down and stacked.
  fence:
    - not standing c => deer-fenced c
    - Keep the deer off.
    - Deer adore new shoots, so after a patch has been cut you run netting round it.
  season:
    - cordwood c, not seasoned c => seasoned c
    - Let the wood dry.
    - This one's easy. You leave the green stack in the wind for a summer and the sap goes out of it.
  pack:
    - cordwood c, seasoned c, not packed k, not char-inside k => packed k, not cordwood c
    - Fill the kiln.
    - You lay the whole dry stack in the ring like spokes. The kiln can't have wood or the last burn's charcoal still in it.
  light:
    - packed k, not airtight k => alight k
    - Start the burn.
    - With the kiln loaded and its vents open, you poke a blazing rag into the middle and white smoke rolls out.
  smother:
    - alight k => airtight k, char-inside k, not alight k, not packed k
    - Choke the fire.
    - When the smoke turns blue you bank earth over every gap. The fire dies, and what was wood is now charcoal.
  bag-up:
    - char-inside k, not filled s => filled s, not char-inside k, not airtight k
    - Shovel out the charcoal.
    - You break the seal, climb in and empty the lot into an unused sack, coming out black from head to foot.
init: standing c1
goal: filled s1, deer-fenced c1
