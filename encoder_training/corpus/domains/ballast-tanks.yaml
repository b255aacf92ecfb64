description: The mate of a bulk carrier manages ballast water. A tank's level is never changed while its manhole is open.
predicates:
  level tank mark: Current water level of the tank
  one-above mark mark: The first mark is one step higher than the second
  bottom mark: The mark means empty
  piped tank tank: A line joins the first tank to the second
  manhole-open tank: Manhole cover off
  aired tank: Atmosphere safe to breathe
  surveyed tank: Internal survey done
  pump-running: Ballast pump on
  anodes-new tank: Fresh anodes fitted
actions:
  start-pump:
    - not pump-running => pump-running
    - Start the pump.
    - The engineer primes the stopped ballast pump and sets it going.
  flood:
    - level t a, one-above b a, not manhole-open t => level t b, not level t a, not aired t
    - Let some sea in.
    - Gravity raises tank ?t from ?old to the next higher mark ?new with no pump needed. The air in it can no longer be trusted.
  discharge:
    - level t a, one-above a b, pump-running, not manhole-open t => level t b, not level t a
    - Pump some water overboard.
    - While the pump is on, ?t drops from mark ?old to mark ?new, one step lower.
  shift-water:
    - piped s t, level s a, one-above a b, level t c, one-above d c, pump-running, not manhole-open s, not manhole-open t => level s b, level t d, not level s a, not level t c, not aired t
    - Move water from one tank to another.
    - The running pump sends water down the line from the giving tank, which falls a mark, to the receiving tank, which rises a mark and will have to be ventilated again.
  unbolt:
    - level t m, bottom m => manhole-open t
    - Open up an empty tank.
    - The cover is taken off a tank whose sounding is at the lowest mark.
  ventilate:
    - manhole-open t => aired t
    - Blow fresh air in.
    - A fan is set over the open hatchway until the meter shows the space fit to breathe in.
  survey:
    - manhole-open t, aired t => surveyed t
    - Look round inside the tank.
    - The surveyor crawls in by the uncovered manhole of a ventilated tank and examines the frames.
  bolt-up:
    - manhole-open t => not manhole-open t
    - Seal the tank.
    - The cover goes back on with a new gasket and all of its nuts are tightened.
init: level fore half, one-above half nil, bottom nil, piped fore aft, level aft nil
goal: surveyed fore
