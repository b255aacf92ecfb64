description: An industrial gas plant refills returned cylinders.
predicates:
  on_manifold cyl port: the cylinder is connected to the port
  port_open port: nothing is connected to the port
  loose cyl: the cylinder stands on the plant floor
  supplies port gas: the port delivers the gas
  holds cyl gas: the cylinder contains the gas
  vac cyl: the cylinder is under vacuum
  in_test cyl: the pressure test is in date
  capped cyl: the valve is sealed for dispatch
  dented cyl: the shell is damaged
actions:
  hydrotest:
    - loose c, not dented c, not in_test c => in_test c
    - Pressure-test an old bottle.
    - Applies to a disconnected, undamaged cylinder whose certification has lapsed. Result is a current certification.
  connect:
    - loose c, port_open p, not capped c => on_manifold c p, not loose c, not port_open p
    - Hook a bottle up.
    - An unsealed cylinder is taken from the floor and coupled to an unused outlet, which becomes engaged.
  vent:
    - on_manifold c p, holds c g => vac c, not holds c g
    - Suck out the leftover gas.
    - Residual contents of a coupled cylinder are released and the interior is evacuated.
  fill:
    - on_manifold c p, supplies p g, vac c, in_test c => holds c g, not vac c
    - Fill the bottle.
    - Requires an evacuated cylinder with valid certification, coupled to an outlet for the gas. The vacuum is replaced by that gas at 200 bar.
  disconnect:
    - on_manifold c p => loose c, port_open p, not on_manifold c p
    - Unhook the bottle.
    - The pigtail is unscrewed. The cylinder returns to the floor and the outlet may be reused.
  seal:
    - loose c, holds c g => capped c
    - Put the seal on.
    - A shrink sleeve is applied over the valve of a charged cylinder that is off the manifold.
init: loose c1, holds c1 air, port_open p1, supplies p1 argon
goal: holds c1 argon, capped c1
