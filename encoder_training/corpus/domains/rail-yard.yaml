description: A shunting engine sorts wagons between sidings.
predicates:
  loco-on siding: the engine is on the siding
  parked wagon siding: the wagon stands on the siding
  coupled wagon: the wagon is coupled to the engine
  running-light: the engine pulls no wagon
  points-set siding siding: the points lead from the first siding to the second
  points-idle: no route is set
  braked wagon: the handbrake of the wagon is on
actions:
  set-route:
    - points-idle, loco-on a => points-set a b, not points-idle
    - Set the points from the engine's siding to another.
    - When no route is set, the signaller lines one up from the siding where the engine stands to some other siding.
  shunt:
    - loco-on a, points-set a b => loco-on b, points-idle, not loco-on a, not points-set a b
    - The engine runs along the set route.
    - The engine moves from its siding to the one that the points lead to. The route is released behind it, so that the points are idle.
  couple:
    - loco-on s, parked w s, running-light, not braked w => coupled w, not parked w s, not running-light
    - Hook a wagon on to the engine.
    - An engine with no wagon attaches one that is parked on the same siding with its brake off. The wagon no longer counts as parked.
  uncouple:
    - loco-on s, coupled w => parked w s, running-light, braked w, not coupled w
    - Leave the wagon on the current siding.
    - The coupled wagon is unhooked and parked, with its brake on, wherever the engine is. The engine runs light again.
  release-brake:
    - parked w s, braked w => not braked w
    - Take off the handbrake of a wagon.
    - A shunter winds off the brake of a parked wagon.
init: loco-on s1, parked tanker s2, braked tanker, running-light, points-idle
goal: parked tanker s1
