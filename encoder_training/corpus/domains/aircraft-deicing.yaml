description: Winter treatment of aircraft before departure. Fluid is never sprayed on an aircraft whose air intakes are open.
predicates:
  snowy plane: loose snow lies on the wings
  iced plane: ice is stuck to the wings
  protected plane: a film of anti-icing fluid covers the wings
  intakes-closed plane: the cabin air inlets are shut
  has-type1 rig: the rig carries de-icing fluid
  has-type4 rig: the rig carries thickened anti-icing fluid
  heated rig: the rig's fluid is hot
  released plane: the captain has been told the aircraft is clean
  delayed plane: the flight is behind schedule
actions:
  close-intakes:
    - not intakes-closed p => intakes-closed p
    - Shut the air vents.
    - Passengers dislike the smell of glycol, so the pilots shut the open inlets. It does nothing about the state of the wings.
  brush:
    - snowy p => not snowy p
    - Sweep the snow off.
    - Brooms are far cheaper than fluid. The powder is pushed off the wings, though any ice beneath it stays stuck fast.
  warm-fluid:
    - has-type1 r => heated r
    - Heat the spray.
    - The burner of a rig that has the thin orange fluid aboard brings it to eighty degrees. The green tank is not heated.
  deice:
    - iced p, not snowy p, intakes-closed p, has-type1 r, heated r => not iced p, not has-type1 r, not heated r
    - Melt the ice off.
    - On frozen wings already clear of snow, the rig spends its whole hot load of de-icer. The metal is left clean, with no lasting protection, however late the flight may be.
  anti-ice:
    - not iced p, not snowy p, intakes-closed p, has-type4 r => protected p, not has-type4 r
    - Stop new ice from forming.
    - The thick green stuff, which blows off during take-off, is laid on wings free of snow and ice. The rig's stock of it is used up.
  replenish:
    - not has-type1 r => has-type1 r, has-type4 r
    - Refill the sprayer.
    - A rig that has run out of de-icer visits the tank farm and has both of its tanks filled.
  release:
    - protected p => released p, not intakes-closed p
    - Give the pilots the all clear.
    - With the protective film on, the team leader reads the code to the captain, who opens the inlets again.
init: snowy a320, iced a320
goal: released a320
