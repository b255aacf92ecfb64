description: A guide drives tourists around a reserve to see animals.
predicates:
  jeep_at area: Indicates that the jeep is in the area
  trail area area: Indicates that a trail connects two areas
  river_between area area: Indicates that a river separates two areas
  has_herd area: Indicates that a herd is grazing in the area
  has_mud area: Indicates that the area is boggy
  stuck: Indicates that the jeep cannot move
  snorkel_fitted: Indicates that the jeep can drive through water
  engine_on: Indicates that the engine is running
  sighted area: Indicates that the tourists have seen the herd of the area
actions:
  start_engine:
    - not engine_on => engine_on
    - Start the jeep.
    - The guide turns the ignition, and the silent engine starts to run.
  cut_engine:
    - engine_on => not engine_on
    - Switch the engine off.
    - The running engine is stopped so as not to scare the animals.
  follow_trail:
    - jeep_at a, trail a b, engine_on, not stuck, not has_mud b => jeep_at b, not jeep_at a
    - Drive along a trail to a dry area.
    - The jeep takes a trail to a connected area that has no mud. The engine must be on and the jeep not stuck. It is then in the new area only.
  drive_into_mud:
    - jeep_at a, trail a b, engine_on, not stuck, has_mud b => jeep_at b, stuck, not jeep_at a
    - Drive into a boggy area and get stuck.
    - This is for when the area at the end of the trail is muddy. The jeep, running and free to move, gets there all right but sinks to its axles.
  ford_river:
    - jeep_at a, river_between a b, engine_on, snorkel_fitted, not stuck => jeep_at b, not jeep_at a
    - Cross a river.
    - A jeep with a snorkel can drive through the river to the area on the other bank, if its engine is running and it is not stuck.
  winch_out:
    - stuck, engine_on => not stuck
    - Pull the jeep free.
    - The winch, powered by the engine, drags the stuck jeep loose.
  watch_herd:
    - jeep_at a, has_herd a, not engine_on => sighted a
    - Watch the animals quietly.
    - With the engine off, the tourists observe the herd in the jeep's area.
init: jeep_at camp, trail camp marsh, has_mud marsh, river_between marsh plain, snorkel_fitted, has_herd plain
goal: sighted plain
