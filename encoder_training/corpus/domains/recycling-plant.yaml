description: Waste is sorted and baled.
predicates:
  on_belt waste: the piece of waste is on the conveyor
  is_metal waste: the piece is made of metal
  is_glass waste: the piece is made of glass
  contaminated waste: the piece has food on it
  magnet_on: the magnet is energised
  in_metal_bin waste: the piece is in the metal bin
  in_glass_bin waste: the piece is in the glass bin
  landfilled waste: the piece was thrown away
  in_truck waste: the piece is still in the truck
  recycled waste: the piece has become raw material
actions:
  tip:
    - in_truck w => on_belt w, not in_truck w
    - Tip waste on to the conveyor.
    - A piece of waste slides out of the truck and lands on the belt.
  rinse:
    - on_belt w, contaminated w => not contaminated w
    - Wash the food off.
    - Jets clean a contaminated piece as it passes on the belt.
  energise:
    - not magnet_on => magnet_on
    - Switch the magnet on.
    - Current is fed to the magnet, which was off.
  pull_metal:
    - on_belt w, is_metal w, magnet_on => in_metal_bin w, not on_belt w
    - The magnet lifts metal off the belt.
    - While the magnet is on, a metal piece is drawn from the conveyor and dropped in the metal bin.
  pick_glass:
    - on_belt w, is_glass w, not contaminated w => in_glass_bin w, not on_belt w
    - Sort clean glass into its bin.
    - A worker takes a piece of glass from the belt and puts it in the glass bin, as long as it is not contaminated.
  reject:
    - on_belt w, not is_metal w, not is_glass w => landfilled w, not on_belt w
    - Throw away what cannot be recycled.
    - Whatever is neither metal nor glass falls off the end of the belt and goes to landfill.
  smelt:
    - in_metal_bin w => recycled w, not in_metal_bin w
    - Melt down sorted metal.
    - A piece is taken from the metal bin and melted into raw material.
init: in_truck can, is_metal can, in_truck jar, is_glass jar, contaminated jar
goal: recycled can, in_glass_bin jar
