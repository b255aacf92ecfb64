description: A pilgrim lays the ghosts of a drowned village to rest.
predicates:
  haunts ghost house: True if the ghost haunts the house
  pilgrim-at house: True if the pilgrim is in the house
  is-night: True if the sun is down
  visible ghost: True if the ghost has shown itself
  longs-for ghost keepsake: True if the ghost misses the keepsake
  buried keepsake house: True if the keepsake lies in the silt of the house
  carrying keepsake: True if the pilgrim has the keepsake
  at-peace ghost: True if the ghost has been laid to rest
  cursed: True if the pilgrim is under a curse
actions:
  punt:
    - pilgrim-at a, not is-night, not = a b => pilgrim-at b, not pilgrim-at a
    - Pole over to another house.
    - Imagine streets of black water. This action lets you push your punt from one house to another, but only by daylight.
  await-dusk:
    - not is-night => is-night
    - Wait for nightfall.
    - You wrap yourself in your cloak and watch what is left of the day drain away until it's dark.
  await-dawn:
    - is-night => not is-night, not cursed
    - Wait for sunrise.
    - You sit out the dark hours. Morning comes, and its first ray burns off any curse you may be under.
  dredge:
    - pilgrim-at h, buried k h, not cursed => carrying k, not buried k h
    - Fish a keepsake out of the mud.
    - You rake the silt of the house you're in and pocket the trinket lying there. Hexed hands find nothing.
  ring-handbell:
    - pilgrim-at h, haunts g h, is-night => visible g
    - Summon the ghost.
    - Ring your little bell after dark in a haunted house, and its resident will glimmer into view.
  return-keepsake:
    - pilgrim-at h, haunts g h, visible g, longs-for g k, carrying k => at-peace g, not haunts g h, not carrying k, not visible g
    - Give the ghost what it misses.
    - You hold out the very thing that the apparition before you pines for. It takes it, fades from sight and leaves the house, at rest.
  banish:
    - pilgrim-at h, haunts g h, visible g => cursed, not haunts g h, not visible g
    - Drive the ghost out by force.
    - Out of patience? Shout the harsh words at a spirit that has appeared. It vanishes from the house, finding no rest, and hexes you as it goes.
init: pilgrim-at mill, buried locket mill, haunts bride chapel, longs-for bride locket
goal: at-peace bride
