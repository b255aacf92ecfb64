description: Astronauts go outside a station to make repairs.
predicates:
  inside astronaut: the astronaut is in the cabin
  in-airlock astronaut: the astronaut is in the airlock
  outside astronaut: the astronaut is in open space
  suited astronaut: the astronaut wears a space suit
  tethered astronaut: the astronaut is clipped to the hull
  pressurised: the airlock is full of air
  faulty panel: the panel is out of order
  carries astronaut spare: the astronaut has the spare part
actions:
  suit-up:
    - inside a, not suited a => suited a
    - Put on a space suit.
    - In the cabin, an astronaut without a suit gets into one.
  enter-airlock:
    - inside a, pressurised => in-airlock a, not inside a
    - Go from the cabin into the airlock.
    - While the airlock holds air, the astronaut floats out of the cabin and into it.
  vent:
    - in-airlock a, suited a, pressurised => not pressurised
    - Let the air out of the airlock.
    - A suited astronaut in the pressurised airlock opens the valve until it is a vacuum.
  repressurise:
    - in-airlock a, not pressurised => pressurised
    - Fill the airlock with air.
    - An astronaut in the evacuated airlock lets the air back in.
  egress:
    - in-airlock a, suited a, not pressurised => outside a, tethered a, not in-airlock a
    - Step out into space.
    - With the airlock empty of air, an astronaut in a suit leaves it, clips on a tether and is outside.
  replace-part:
    - outside a, tethered a, carries a s, faulty p => not faulty p, not carries a s
    - Repair a panel with a spare part.
    - Outside and safely tethered, the astronaut fits the spare they brought to a faulty panel, which then works.
  ingress:
    - outside a, not pressurised => in-airlock a, not outside a, not tethered a
    - Come back in from space.
    - The astronaut unclips and returns from outside to the airlock, which must not be pressurised.
init: inside yuri, pressurised, faulty solar, carries yuri relay
goal: not faulty solar, in-airlock yuri, pressurised
