description: A season of maincrop potatoes.
predicates:
  stubble field: Last year's stubble
  ploughed field: Soil turned
  stony field: Stones in the soil
  planted field: Tubers in the ground
  green field: Living foliage
  blight field: Blight present
  chitted seed: Seed sprouted
  in-shed seed: Seed on hand
  lifted field: Crop harvested
  tenanted field: Rented land
actions:
  plough:
    - stubble f => ploughed f, not stubble f
    - turn the soil
    - Five furrows at a time - the old straw goes under - bare turned earth left behind.
  destone:
    - ploughed f, stony f => not stony f
    - sieve out the rocks
    - Ground already turned - full of flints - separator webs them all out into the wheelings.
  chit:
    - in-shed s, not chitted s => chitted s
    - sprout the seed potatoes
    - Dormant seed in the shed - spread on trays in the light - stubby shoots after a month.
  plant:
    - ploughed f, not stony f, in-shed s, chitted s => planted f, green f, not in-shed s
    - plant the spuds
    - Worked land - no rocks - sprouted seed out of the store and into the ridges - leaves soon cover the rows.
  spray:
    - green f, blight f => not blight f
    - treat the disease
    - Brown blotches on live leaves - fungicide on with the boom - infection stopped.
  flail:
    - green f => not green f
    - chop the tops off
    - Topper runs through the living haulm - nothing left above the ridges - tubers stay put and set their skins.
  lift:
    - planted f, not green f, not blight f => lifted f, not planted f
    - dig up the crop
    - Tops dead - crop healthy - harvester takes every tuber out of the ground and off to store.
init: stubble north, stony north, in-shed piper
goal: lifted north
