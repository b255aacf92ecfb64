description: A concentrator upgrades copper ore.
predicates:
  lumpy ore: the ore is in large rocks
  gravel ore: the ore is crushed to pebble size
  pulp ore: the ore is a fine slurry
  dosed ore: collector chemical has been mixed in
  froth ore: the copper minerals have been skimmed off
  cake ore: the concentrate is dry enough to ship
  balls-low mill: the mill is short of grinding balls
  full pond: the tailings pond has no room
  oxidised ore: the ore is weathered
actions:
  crush:
    - lumpy o => gravel o, not lumpy o
    - Break up the rocks.
    - Run-of-mine boulders are reduced to twelve millimetres in the jaw and cone crushers.
  add-balls:
    - balls-low m => not balls-low m
    - Top up the mill's steel balls.
    - A mill with a depleted charge receives new grinding media up to the design level.
  grind:
    - gravel o, not balls-low m => pulp o, balls-low m, not gravel o
    - Grind the ore to mud.
    - Crushed ore is converted to slurry in a mill with an adequate charge. The charge is worn down in the process.
  sulphidise:
    - pulp o, oxidised o => not oxidised o
    - Pre-treat weathered ore.
    - Slurry of weathered ore is conditioned so that its surfaces behave as fresh mineral.
  dose:
    - pulp o, not oxidised o => dosed o
    - Stir in the chemical.
    - Collector is metered into the slurry. It does not act on weathered ore, which is excluded.
  float:
    - pulp o, dosed o, not full p => froth o, full p, not pulp o
    - Bubble the copper out.
    - Air separates treated slurry into a mineral froth and waste. The waste takes up all remaining capacity of a pond that had room.
  raise-dam:
    - full p => not full p
    - Make the waste pond bigger.
    - The embankment of a pond at capacity is heightened by one lift.
  press:
    - froth o => cake o, not froth o
    - Squeeze the water out.
    - The skimmed froth is dewatered in the filter press and becomes a shippable solid.
init: lumpy o1, balls-low m1, full p1
goal: cake o1
