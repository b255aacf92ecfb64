description: How to make a cappuccino.
types: {ingredient: beans grounds water milk foam espresso cappuccino, equipment: grinder jug cup}
predicates:
  got ingredient: you have the ingredient
  owns equipment: you have the piece of equipment
  machine_on: the machine is heated up
  tank_filled: there is water in the machine
  tamped grounds: the grounds are pressed into the filter
actions:
  fill_tank:
    - got water => tank_filled, not got water
    - pour water into the machine
    - Your water goes into the tank of the machine, which is then filled.
  switch_on:
    - tank_filled, not machine_on => machine_on
    - turn the machine on
    - The machine is off and must not run dry, so it is only switched on with a filled tank.
  grind:
    - got beans, owns grinder => got grounds, not got beans
    - grind the beans
    - A grinder turns your beans into grounds.
  tamp:
    - got grounds, not tamped grounds => tamped grounds
    - press the grounds down
    - The loose grounds that you have are pressed firmly in the filter.
  pull_shot:
    - got grounds, tamped grounds, machine_on, owns cup => got espresso, not got grounds
    - brew an espresso into a cup
    - With the machine hot and a cup beneath it, water is forced through the tamped grounds. You get an espresso and the grounds are spent.
  steam_milk:
    - got milk, owns jug, machine_on => got foam, not got milk
    - froth the milk in a jug
    - The steam wand of the heated machine whips the milk in a jug into foam.
  combine:
    - got espresso, got foam => got cappuccino, not got espresso, not got foam
    - spoon the foam over the espresso
    - Espresso and foam together become a cappuccino, and neither is left on its own.
init: got beans1, got water1, got milk1, owns grinder1, owns jug1, owns cup1
goal: got cappuccino1
