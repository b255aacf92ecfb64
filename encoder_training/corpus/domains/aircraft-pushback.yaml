description: A ramp crew gets an airliner off its stand.
predicates:
  on-stand plane stand: the aircraft is parked on the stand
  vacant stand: no aircraft occupies the stand
  chocked plane: the wheels are blocked by chocks
  bridge-docked plane: the passenger bridge touches the aircraft
  door-open plane: the cabin door is open
  hitched tug plane: the tug is coupled to the aircraft
  idle tug: the tug has no job
  on-taxiway plane: the aircraft stands on the taxiway
  catered plane: meals are aboard
actions:
  shut-door:
    - door-open p => not door-open p
    - Close up the cabin.
    - With boarding over, the purser swings the door shut and turns the handle.
  retract-bridge:
    - bridge-docked p, not door-open p => not bridge-docked p
    - Pull the walkway back.
    - Picture the jetway still nuzzling the fuselage. This action lets you draw it away, provided that the cabin has been closed. Afterwards nothing links the plane to the terminal.
  hitch:
    - idle t, chocked p => hitched t p, not idle t
    - Hook a tractor to the nose wheel.
    - A tug with nothing else to do is pinned to the nose gear while the wheels are still blocked. From then on it is spoken for.
  pull-chocks:
    - hitched t p, chocked p => not chocked p
    - Take the wheel blocks away.
    - Once a tug has hold of the aircraft, so that it cannot roll, a handler drags the rubber wedges out from the tyres.
  push:
    - on-stand p s, hitched t p, not chocked p, not bridge-docked p => on-taxiway p, vacant s, not on-stand p s
    - Push the plane out.
    - The coupled tug shoves the jet backwards from its gate onto the taxiway. Wheels must be unblocked and the jetway withdrawn. The gate is then available for the next arrival.
  unhitch:
    - hitched t p, on-taxiway p => idle t, not hitched t p
    - Let the tractor go.
    - Out on the taxiway the driver drops the towbar and waves the crew off, ready for another job.
init: on-stand jet s1, chocked jet, bridge-docked jet, door-open jet, idle tug1
goal: on-taxiway jet, idle tug1
