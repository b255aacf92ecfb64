description: Boats pass a canal lock between a lower and an upper reach.
predicates:
  downstream boat: the boat is on the lower reach
  upstream boat: the boat is on the upper reach
  in-chamber boat: the boat is in the lock chamber
  chamber-free: no boat is in the chamber
  water-high: the chamber is filled to the upper level
  lower-open: the lower gates are open
  upper-open: the upper gates are open
actions:
  open-lower:
    - not water-high, not lower-open => lower-open
    - Swing the lower gates open when the water is low.
    - The closed lower gates can only be opened if the chamber is not at the high level.
  shut-lower:
    - lower-open => not lower-open
    - Shut the lower gates.
    - The keeper pushes the open lower gates closed.
  open-upper:
    - water-high, not upper-open => upper-open
    - Swing the upper gates open when the water is high.
    - When the chamber is full, the upper gates, shut until now, are opened.
  flood:
    - not lower-open, not water-high => water-high
    - Fill the chamber.
    - With the lower gates closed, the paddles let water in until the low chamber reaches the upper level.
  drain:
    - not upper-open, water-high => not water-high
    - Empty the chamber.
    - Provided that the upper gates are closed, water is let out of the full chamber until it is low.
  enter-from-below:
    - downstream b, lower-open, chamber-free => in-chamber b, not downstream b, not chamber-free
    - A boat sails in from the lower reach.
    - A boat waiting downstream passes the open lower gates into the empty chamber and takes it up.
  leave-to-above:
    - in-chamber b, upper-open => upstream b, chamber-free, not in-chamber b
    - A boat sails out to the upper reach.
    - The boat in the chamber goes out through the open upper gates. It is then upstream and the chamber is free.
init: downstream barge, chamber-free, water-high
goal: upstream barge
