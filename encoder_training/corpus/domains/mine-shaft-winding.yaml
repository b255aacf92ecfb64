description: A cage carries miners between the levels of a shaft. The cage never moves with its gate open or without a bell signal, and each signal is good for one move.
predicates:
  cage_at level: Cage position
  under level level: The first level is the next one below the second
  waiting miner level: Miner's position
  riding miner: Miner in the cage
  gate_up: Cage gate open
  belled: Signal given
  has_lamp miner: Cap lamp issued
  surface level: Top of the shaft
  wet level: Water dripping at the level
actions:
  draw_lamp:
    - waiting m l, surface l, not has_lamp m => has_lamp m
    - collect a lamp
    - Miner ?m, who has no light yet, hands in a tally at the lamp room on surface level ?l and gets one.
  raise_gate:
    - not gate_up => gate_up, not belled
    - open the cage
    - The shut gate is lifted, which cancels any signal that has been rung.
  step_in:
    - waiting m l, cage_at l, gate_up, has_lamp m => riding m, not waiting m l
    - get in the cage
    - ?m walks from landing ?l into the open cage standing there. Nobody is let in without a light.
  step_out:
    - riding m, cage_at l, gate_up => waiting m l, not riding m
    - get out of the cage
    - ?m leaves by the open gate and stands on ?l, where the cage has stopped.
  shut_and_ring:
    - gate_up => belled, not gate_up
    - close up and ring the bell
    - The onsetter drops the open gate and raps three to the engine house.
  wind_down:
    - cage_at a, under b a, belled, not gate_up => cage_at b, not cage_at a, not belled
    - lower the cage
    - The engine pays out rope and the cage sinks from ?a to ?b, the next level below.
  wind_up:
    - cage_at a, under a b, belled, not gate_up => cage_at b, not cage_at a, not belled
    - raise the cage
    - The engine draws the cage from ?a to ?b, the next level above, with or without riders.
init: cage_at bank, surface bank, under deep bank, waiting dai bank
goal: waiting dai deep
