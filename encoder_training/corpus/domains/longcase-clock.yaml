description: Servicing and setting a grandfather clock at home.
predicates:
  case_open clock: Trunk door open
  ticking clock: Pendulum swinging
  bob_hung clock: Pendulum attached
  wound clock: Weights raised
  gummed clock: Old oil in the pivots
  lubricated clock: Fresh oil in the pivots
  shows clock hour: Time on the dial
  later hour hour: The second hour follows the first
  chimed clock: Has struck
actions:
  open_case:
    - not case_open c => case_open c
    - open the clock
    - Turn the little brass key and swing the closed trunk door out.
  stop_and_unhook:
    - case_open c, bob_hung c => not bob_hung c, not ticking c
    - take the pendulum off
    - Reach through the open door, still the pendulum and lift it from its suspension. The clock falls silent.
  clean_pivots:
    - gummed c, not bob_hung c => not gummed c
    - clean out the old oil
    - Clocks of this kind were often oiled with whatever was in the shed. With the pendulum off, the sticky residue is picked out with pegwood. The hands and weights are left alone.
  oil_pivots:
    - case_open c, not gummed c => lubricated c
    - oil the works
    - One drop to each pivot of the opened clock, and never on top of old gunk.
  rehang:
    - case_open c, not bob_hung c => bob_hung c
    - put the pendulum back
    - The missing pendulum is fed in through the door and hooked on, where it hangs motionless.
  wind:
    - not wound c => wound c
    - wind the clock
    - Crank up the weights of a clock that has run down.
  set_going:
    - case_open c, bob_hung c, wound c, lubricated c => ticking c
    - start the clock
    - Give the pendulum of a wound, oiled clock a gentle push through the open door.
  advance_hands:
    - shows c a, later a b, wound c => shows c b, chimed c, not shows c a
    - move the hands on an hour
    - The minute hand of a wound clock is pushed round once, taking the dial from ?a to the following hour ?b, and the bell strikes.
init: bob_hung gramps, gummed gramps, shows gramps two, later two three
goal: ticking gramps, shows gramps three
