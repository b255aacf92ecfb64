description: An installer fits a split heat pump.
types: {unit: indoor outdoor}
predicates:
  boxed unit: the unit is still in its packaging
  fixed unit: the unit is on its bracket
  piped indoor outdoor: copper lines join the two units
  tight outdoor: the pipework has held a pressure test
  evacuated outdoor: the pipework is under vacuum
  gassed outdoor: refrigerant fills the circuit
  wired unit: the unit has its electrical supply
  heating indoor: the unit is warming the room
  wifi-paired indoor: the unit is linked to the app
actions:
  mount:
    - boxed u => fixed u, not boxed u
    - Unpack a unit and hang it.
    - We take unit out from the carton and screw it on bracket, checking with the spirit level.
  run-pipes:
    - fixed indoor, fixed outdoor => piped indoor outdoor
    - Connect the two halves.
    - When both inside and outside unit are hanged, two copper tube is flared between them trough the wall.
  pressure-test:
    - piped i o, not gassed o => tight o
    - Check for leaks.
    - Connected pipes, still without refrigerant, are keeped one hour with nitrogen to proof they dont leak.
  vacuum:
    - tight o, not gassed o => evacuated o
    - Suck the air out.
    - Pump pull air and humidity from the leak-tested lines. Dont do after gas is released.
  release-gas:
    - evacuated o => gassed o, not evacuated o
    - Let the refrigerant in.
    - With allen key we open service valves and the refrigerant take the place of the vaccum.
  wire:
    - fixed u, not wired u => wired u
    - Hook up the electrics.
    - Electrician bring cable to a mounted unit that has no supply yet.
  commission:
    - piped i o, gassed o, wired i, wired o => heating i
    - Switch it on.
    - The joined pair is charged and both of them has power, so we press remote and warm air is comming.
init: boxed indoor1, boxed outdoor1
goal: heating indoor1
