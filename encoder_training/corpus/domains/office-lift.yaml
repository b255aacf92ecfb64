description: A lift takes people between the floors of an office tower.
predicates:
  lift-at floor: the lift is at the floor
  above floor floor: the first floor is directly above the second
  stands-on person floor: the person is on the landing of the floor
  riding person: the person is inside the lift
  wants person floor: the person wants to go to the floor
  arrived person: the person has reached their floor
  gate-open: the gate of the lift is open
actions:
  go-up:
    - lift-at a, above b a, not gate-open => lift-at b, not lift-at a
    - The lift rises one floor.
    - With its gate closed, the lift travels from its current floor to the one just above.
  open-gate:
    - not gate-open => gate-open
    - The gate slides open.
    - If the gate is closed it can be opened at any time.
  close-gate:
    - gate-open => not gate-open
    - The gate slides shut.
    - An open gate is closed so that the lift can move.
  step-in:
    - lift-at f, stands-on p f, gate-open => riding p, not stands-on p f
    - A person gets into the lift.
    - Say Maria waits on the third floor, and the lift is there with its gate open. She steps in. Now she is riding the lift and is no longer on the landing.
  step-out:
    - lift-at f, riding p, wants p f, gate-open => stands-on p f, arrived p, not riding p
    - A passenger gets out at the floor they wanted.
    - When the lift stands open at a rider's destination, the rider walks out on to that landing and has arrived.
init: lift-at f1, above f2 f1, stands-on kim f1, wants kim f2
goal: arrived kim
