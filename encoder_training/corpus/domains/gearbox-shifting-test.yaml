description: A rebuilt gearbox is run through its ratios on a test stand.
predicates:
  in-gear box gear: the gearbox has the gear selected
  higher gear gear: the second gear is one above the first
  lowest gear: the gear is first gear
  neutral box: no gear is selected
  clutch-in box: the drive is disconnected
  oil-in box: the gearbox has lubricant
  proven box gear: the gear has run quietly under load
  painted box: the casing is painted
actions:
  add-oil:
    - neutral b, not oil-in b => oil-in b
    - Fill it with oil.
    - A dry gearbox, with no ratio selected, receives lubricant up to the level plug.
  declutch:
    - not clutch-in b => clutch-in b
    - Press the clutch.
    - The connected drive motor is separated from the input shaft of the gearbox.
  engage:
    - clutch-in b => not clutch-in b
    - Let the clutch out.
    - The separated drive motor is reconnected to the input shaft. The selection is unchanged.
  select-first:
    - neutral b, clutch-in b, lowest g => in-gear b g, not neutral b
    - Put it in first.
    - From neutral, and with the drive disconnected, the bottom ratio is selected.
  shift-up:
    - in-gear b o, higher o n, clutch-in b, proven b o => in-gear b n, not in-gear b o
    - Change up.
    - The selection passes from the current ratio to the next above. The current ratio shall already have passed its run, and the drive shall be disconnected.
  shift-down:
    - in-gear b o, higher n o, clutch-in b => in-gear b n, not in-gear b o
    - Change down.
    - The current ratio is exchanged for the one immediately below while the clutch is depressed.
  load-run:
    - in-gear b g, oil-in b, not clutch-in b => proven b g
    - Try the gear under load.
    - A lubricated unit is driven for two minutes in the selected ratio with the drive connected. That ratio is recorded as satisfactory.
init: neutral gb, lowest g1, higher g1 g2
goal: proven gb g2
