description: forge a knife from a steel bar
types: {item: steel_bar rough_blade hard_blade sharp_blade knife wood handle coal hammer tongs oil whetstone saw glue}
predicates:
  inventory item: the smith has the item
  forge_lit: the forge is burning
  glowing item: the item is red hot
actions:
  light_forge:
    - inventory coal, not forge_lit => forge_lit, not inventory coal
    - start a coal fire in the forge
    - The coal is burnt to get the cold forge going.
  heat_metal:
    - forge_lit, inventory tongs, inventory i => glowing i
    - hold something in the fire with tongs
    - Using tongs, the smith holds an item in the lit forge until it glows.
  hammer_out:
    - inventory steel_bar, glowing steel_bar, inventory hammer => inventory rough_blade, not inventory steel_bar
    - beat the hot bar into a blade
    - The glowing steel bar is hammered flat and becomes a rough blade.
  quench_blade:
    - inventory rough_blade, glowing rough_blade, inventory oil => inventory hard_blade, not inventory rough_blade, not glowing rough_blade
    - plunge the hot blade into oil
    - The red hot rough blade is cooled in oil, and the smith has a hard blade in its place.
  sharpen:
    - inventory hard_blade, inventory whetstone => inventory sharp_blade, not inventory hard_blade
    - grind an edge on the whetstone
    - The whetstone makes the hard blade into a sharp one.
  carve_handle:
    - inventory wood, inventory saw => inventory handle, not inventory wood
    - cut a handle from wood
    - A piece of wood is sawn to the shape of a handle.
  attach_handle:
    - inventory sharp_blade, inventory handle, inventory glue => inventory knife, not inventory sharp_blade, not inventory handle
    - glue the handle to the blade
    - Blade and handle are joined with a little glue to make the knife.
init: inventory coal1, inventory steel_bar1, inventory tongs1, inventory hammer1, inventory oil1, inventory whetstone1, inventory wood1, inventory saw1, inventory glue1
goal: inventory knife1
