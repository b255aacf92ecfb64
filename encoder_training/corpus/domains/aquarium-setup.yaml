description: set up a fish tank
types: {item: tank gravel heater conditioner fish net}
predicates:
  have item: you have the item
  at place: you are at the place
  sells place item: the place sells the item
  is_home place: the place is your home
  has_tap place: there is running water at the place
  rinsed gravel: the gravel is clean
  installed item: the item is in the tank
  tank_filled: the tank is full of water
  water_safe: the water is free of chlorine
  water_warm: the water is warm
actions:
  travel:
    - at a, not at b => at b, not at a
    - travel from one place to another
    - You go from where you are to somewhere that you are not.
  buy:
    - at p, sells p i, not have i => have i
    - buy an item at a shop
    - At a place that sells an item you do not own, you purchase it.
  rinse_gravel:
    - at p, has_tap p, have gravel => rinsed gravel
    - wash the gravel under the tap
    - Somewhere with running water, you rinse your gravel clean.
  lay_gravel:
    - have tank, have gravel, rinsed gravel, not tank_filled => installed gravel, not have gravel
    - spread the gravel in the empty tank
    - Rinsed gravel goes on the bottom of your tank before there is any water in it.
  fill_tank:
    - at p, is_home p, have tank, installed gravel => tank_filled
    - fill the tank with water
    - At home, once the gravel is in, you fill the tank.
  treat_water:
    - tank_filled, have conditioner => water_safe, not have conditioner
    - add conditioner to the water
    - The conditioner is emptied in the full tank and makes the water safe.
  fit_heater:
    - tank_filled, have heater => installed heater, water_warm, not have heater
    - put in the heater
    - The heater is installed in the filled tank, and warms the water.
  release_fish:
    - have fish, have net, water_safe, water_warm => installed fish, not have fish
    - use the net to move the fish into the tank
    - When the water is both safe and warm, you net the fish and let it go in the tank.
init: at flat, is_home flat, has_tap flat, have tank1, have net1, have heater1, sells shop gravel1, sells shop conditioner1, sells shop fish1
goal: installed fish1
