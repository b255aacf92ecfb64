description: A ship's crew exercises its lifeboats.
predicates:
  stowed boat: the boat is up in its davits
  afloat boat: the boat is in the water
  lashed boat: the gripes hold the boat to the ship
  plug-in boat: the drain plug is fitted
  hooked boat: the boat is attached to the falls
  engine-proved boat: the engine has been run in the water
  mustered sailor: the sailor is at the boat station
  aboard sailor boat: the sailor is in the boat
  rations boat: the boat's stores are in date
actions:
  fit-plug:
    - stowed b, not plug-in b => plug-in b
    - Put the bung in.
    - Boat still in the davits - drain hole open - plug screwed home.
  cast-gripes:
    - lashed b => not lashed b
    - Undo the straps.
    - Slip hooks knocked off - the wires that held the boat to the ship fall clear.
  embark:
    - mustered s, stowed b => aboard s b, not mustered s
    - Climb into the lifeboat.
    - Sailor leaves the muster line - through the hatch of the stowed boat - belts in.
  lower:
    - stowed b, plug-in b, not lashed b, hooked b => afloat b, not stowed b
    - Lower the boat.
    - Bung in - lashings off - hanging on its falls - brake lifted - down from the davits to the sea.
  unhook:
    - afloat b, hooked b, aboard s b => not hooked b
    - Release the wires.
    - Only when waterborne - someone inside pulls the lever - both falls swing free.
  motor-round:
    - afloat b, not hooked b, aboard s b => engine-proved b
    - Take it for a spin.
    - In the water and free of the falls - coxswain aboard - ahead and astern - engine ticked off as working.
  rehook:
    - afloat b, not hooked b, aboard s b => hooked b
    - Catch the wires again.
    - Floating loose under the davits - a hand in the boat grabs the links - locks them in.
  hoist:
    - afloat b, hooked b => stowed b, lashed b, not afloat b
    - Winch the boat back up.
    - Falls attached - lifted out of the sea - home in the davits and strapped down.
init: stowed b1, lashed b1, hooked b1, mustered ola
goal: engine-proved b1, stowed b1
