description: Electric taxis pick up fares around a city.
predicates:
  cab-at taxi corner: the taxi is at the corner
  street corner corner: a street connects the corners
  hailing rider corner: the rider waits at the corner
  passenger rider taxi: the rider sits in the taxi
  for-hire taxi: the taxi has no passenger
  bound-for rider corner: the rider wants to reach the corner
  dropped rider: the rider has been delivered
  battery taxi level: the battery of the taxi is at the level
  one-less level level: the second level is one below the first
  charger corner: there is a charging point at the corner
actions:
  cruise:
    - cab-at t a, street a b, battery t l, one-less l k => cab-at t b, battery t k, not cab-at t a, not battery t l
    - Drive along a street, using one unit of charge.
    - The taxi goes from its corner to a connected one. Its battery drops from the present level to the next lower level.
  plug-in:
    - cab-at t c, charger c, for-hire t, battery t l, one-less k l => battery t k, not battery t l
    - Charge an empty taxi by one unit.
    - A taxi without a passenger, at a corner with a charging point, raises its battery by one level.
  take-fare:
    - cab-at t c, hailing r c, for-hire t => passenger r t, not hailing r c, not for-hire t
    - Pick up someone who is hailing a taxi.
    - A taxi for hire stops at the corner where a rider is waiting. The rider gets in and stops hailing, and the taxi is engaged.
  end-ride:
    - cab-at t c, passenger r t, bound-for r c => dropped r, for-hire t, not passenger r t
    - Drop the passenger at their destination.
    - At the corner that the passenger asked for, they get out. They have been delivered and the taxi is for hire again.
  give-up:
    - hailing r c => not hailing r c
    - A rider stops waiting.
    - Tired of standing at the corner, a rider who was hailing a cab walks away.
init: cab-at t1 c1, street c1 c2, hailing pat c1, bound-for pat c2, for-hire t1, battery t1 low, one-less high low, charger c1
goal: dropped pat
