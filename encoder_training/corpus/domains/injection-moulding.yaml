description: A press shop moulds plastic parts and changes tools between orders.
predicates:
  mounted mould press: the mould is bolted into the press
  on-rack mould: the mould is in storage
  bare press: the press holds no mould
  charged press resin: the barrel of the press contains the resin
  barrel-empty press: the barrel contains nothing
  dry resin: the resin has had its moisture removed
  hot press: the barrel is at melt temperature
  shapes mould part: the mould is cut for the part
  made-in part resin: the part has been produced in the resin
actions:
  hang-mould:
    - on-rack m, bare p => mounted m p, not on-rack m, not bare p
    - Put a mould in the machine.
    - The tool shall be in storage and the press shall be without a tool. On completion the tool is installed, is absent from storage, and the press is occupied.
  pull-mould:
    - mounted m p, not hot p => on-rack m, bare p, not mounted m p
    - Take the mould out.
    - The installed tool is returned to the shelf. Permitted on a cold press only.
  dry-resin:
    - not dry r => dry r
    - Dry the pellets.
    - Damp granulate is held four hours in the desiccant hopper until no moisture remains.
  fill-barrel:
    - barrel-empty p, dry r => charged p r, not barrel-empty p
    - Feed plastic into the machine.
    - Moisture-free granulate is conveyed into a barrel that holds no other material.
  heat:
    - not hot p => hot p
    - Warm the machine up.
    - The heater bands of a cold press are energised until the set point is reached.
  shoot:
    - mounted m p, shapes m x, charged p r, hot p => made-in x r
    - Mould a part.
    - A heated press injects the resin in its barrel into the installed tool, yielding the part for which that tool was cut. Enough resin remains for further cycles.
  purge:
    - charged p r, hot p => barrel-empty p, not charged p r
    - Clear out the old plastic.
    - The screw expels all of the current material. The barrel must be at temperature.
  cool:
    - hot p => not hot p
    - Switch the heaters off.
    - Heating is discontinued and the press returns to ambient. Tool and material stay where they are.
init: on-rack m1, bare p1, barrel-empty p1, shapes m1 cap
goal: made-in cap nylon
