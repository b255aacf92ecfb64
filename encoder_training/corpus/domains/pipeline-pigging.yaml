description: Cleaning and inspection tools called pigs are sent through an oil pipeline. A trap's door is only ever opened or used with the trap depressurised.
predicates:
  in-trap pig trap: the pig is in the trap
  on-trolley pig: the pig is outside the pipeline
  door-open trap: the trap's door is open
  pressurised trap: the trap is at line pressure
  runs line trap trap: the line goes from the first trap to the second
  smart pig: the pig has sensors
  waxy line: wax coats the inside of the line
  mapped line: the line's wall thickness is recorded
  subsea line: the line lies under water
actions:
  bleed-down:
    - pressurised t => not pressurised t
    - Let the pressure off.
    - The barrel is humming at sixty bar, so you isolate it and vent it until the gauge reads zero.
  open-door:
    - not pressurised t, not door-open t => door-open t
    - Open the trap.
    - You undo the clamp on the closed end and swing the great door wide.
  insert:
    - door-open t, not pressurised t, on-trolley p => in-trap p t, not on-trolley p
    - Push the pig in.
    - You wheel a pig up to the open barrel and ram it off its trolley into the throat.
  close-up:
    - door-open t => pressurised t, not door-open t
    - Shut the trap and fill it.
    - You shut the open door and let oil in until the barrel matches the line.
  cleaning-run:
    - in-trap p a, runs l a b, pressurised a, pressurised b, not smart p => in-trap p b, not in-trap p a, not waxy l
    - Send a scraper down the pipe.
    - Picture a plain brush pig, no electronics. With launcher and receiver both at pressure, it rumbles from one to the other and shoves all the wax out.
  inspection-run:
    - in-trap p a, runs l a b, pressurised a, pressurised b, smart p, not waxy l => in-trap p b, mapped l, not in-trap p a
    - Send the sensor pig down the pipe.
    - The instrumented pig needs a clean bore and both ends at pressure. It arrives at the far trap having measured every inch of wall.
  retrieve:
    - door-open t, not pressurised t, in-trap p t => on-trolley p, not in-trap p t
    - Pull the pig out.
    - Through the open door you hook the filthy thing by its nose and drag it onto the trolley.
init: in-trap brush north, in-trap mfl north, smart mfl, runs l1 north south, pressurised north, door-open south, waxy l1
goal: mapped l1
