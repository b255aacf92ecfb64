description: A fancier enters homing pigeons in a race.
predicates:
  in_loft bird loft: Bird is inside loft
  home_of bird loft: Bird's home loft
  ringed bird: Bird wears a race ring
  fit bird: Bird is in condition
  crated bird crate: Bird is in crate
  crate_sealed crate: Crate has the club seal on
  flying bird: Bird is airborne
  clocked bird: Arrival time recorded
  sky_clear: Good weather
actions:
  feed_up:
    - in_loft b l, not fit b => fit b
    - get a bird into condition
    - A tired or underweight bird in the loft is given maize and rest until it is in form.
  ring:
    - in_loft b l, not ringed b => ringed b
    - put a race ring on
    - A rubber ring is stretched over the leg of a lofted bird that has none.
  basket:
    - in_loft b l, ringed b, fit b, not crate_sealed c => crated b c, not in_loft b l
    - put the pigeon in the crate
    - A ringed bird in good condition is moved from its loft into a crate that is still open.
  seal:
    - crated b c, not crate_sealed c => crate_sealed c
    - seal the crate
    - The club secretary crimps a seal on an unsealed crate with a bird in it.
  liberate:
    - crated b c, crate_sealed c, sky_clear => flying b, not crated b c, not crate_sealed c
    - release the pigeon
    - In fair weather the convoyer breaks the seal and drops the flap, and the bird takes to the air.
  trap:
    - flying b, home_of b l => in_loft b l, not flying b, not fit b
    - the pigeon comes home
    - The bird lands at its own loft and drops in through the trap, exhausted. It still wears its ring.
  clock_in:
    - in_loft b l, ringed b, not fit b => clocked b, not ringed b
    - record the arrival
    - The fancier pulls the ring off the spent bird in the loft and strikes it in the timing clock.
init: in_loft blue shed, home_of blue shed, fit blue, sky_clear
goal: clocked blue
