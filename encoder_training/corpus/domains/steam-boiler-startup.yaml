description: The attendant brings a factory's steam boilers on line and off again.
predicates:
  water-ok boiler: water shows in the gauge glass
  purged boiler: the furnace is free of unburnt gas
  firing boiler: the burner is alight
  at-pressure boiler: working pressure has been reached
  on-line boiler: the crown valve is open to the steam main
  sludgy boiler: sediment has collected in the shell
  locked-out boiler: the flame safeguard has tripped
  insured boiler: the annual examination is current
actions:
  feed:
    - not water-ok b => water-ok b
    - Top up the water.
    - Condition is a low water level. The feed pump operates until the level is normal.
  reset:
    - locked-out b => not locked-out b, not purged b
    - Clear the fault.
    - The tripped safeguard is reset by hand. Any preceding purge is deemed invalid.
  purge:
    - not firing b, not locked-out b => purged b
    - Blow air through the firebox.
    - With the burner out and no trip present, the fan sweeps combustible gas from the furnace.
  ignite:
    - purged b, water-ok b, not locked-out b => firing b, not purged b
    - Light the burner.
    - Flame is established subject to a completed purge, adequate water and no trip. Each purge is good for one ignition.
  raise-steam:
    - firing b, water-ok b => at-pressure b, sludgy b
    - Build up pressure.
    - A lit boiler with sufficient water is brought to ten bar. Solids settle in the shell as a side effect.
  open-crown:
    - at-pressure b, insured b => on-line b
    - Send steam to the factory.
    - The boiler is connected to the main. It shall be up to pressure and hold a current examination report.
  blow-down:
    - at-pressure b, sludgy b => not sludgy b, not water-ok b
    - Blast out the sludge.
    - Steam pressure ejects the sediment through the bottom valve. The water level is left low.
  shut-down:
    - firing b => not firing b, not at-pressure b, not on-line b
    - Turn the boiler off.
    - The flame is extinguished, the boiler is separated from the main, and pressure decays.
init: locked-out b1, insured b1
goal: on-line b1, not sludgy b1
