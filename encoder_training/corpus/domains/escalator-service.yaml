description: Engineers maintain the escalators of a metro station.
predicates:
  moving esc: the escalator is running
  going_up esc: the escalator is set to run upwards
  partner esc esc: the second escalator runs beside the first
  barriers esc: the landings are fenced off
  pit_open esc: the floor plate is lifted
  chain_slack esc: the step chain is loose
  comb_broken esc: the comb plate has missing teeth
  adverts esc: posters line the escalator
actions:
  halt:
    - moving a, partner a b, moving b, going_up b => barriers a, not moving a
    - Take an escalator out of use.
    - Key it off and fence both ends. Station won't allow it unless the one next door is running, and running upward.
  set_upward:
    - not going_up e, not barriers e => going_up e
    - Make it go up.
    - Down machine that's open to the public, wait for a gap and key it over the other way.
  lift_plate:
    - barriers e, not pit_open e => pit_open e
    - Open the floor hatch.
    - Behind the fencing, screw the T-keys into the closed plate and slide it off the pit.
  tension:
    - pit_open e, chain_slack e => not chain_slack e
    - Tighten the chain.
    - Down in the open pit, wind both springs up evenly till the sag's gone.
  new_comb:
    - comb_broken e, not moving e => not comb_broken e
    - Replace the broken teeth.
    - Three screws, damaged comb out, good one in. Steps have to be still. No need to open the pit.
  close_plate:
    - pit_open e => not pit_open e
    - Shut the floor hatch.
    - Count your tools out, then drop the lifted plate back flush.
  return_to_service:
    - barriers e, not pit_open e, not chain_slack e, not comb_broken e => moving e, not barriers e
    - Start it up for passengers.
    - Pit covered, chain tight, combs whole. Fold the fences away and key it on.
init: moving e1, moving e2, partner e1 e2, chain_slack e1
goal: moving e1, not chain_slack e1
