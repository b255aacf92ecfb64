description: A tower crane distributes materials round a building site. The crane makes no movement while a gale is blowing.
predicates:
  hook-over zone: the hook hangs above the zone
  lying load zone: the load rests in the zone
  slung load: chains are round the load
  airborne load: the load hangs from the hook
  hook-empty: nothing hangs from the hook
  heavy load: the load weighs over two tonnes
  inner zone: the zone is close to the mast
  gale: the wind is above the limit
  barriered zone: the zone is fenced off from pedestrians
actions:
  sling:
    - lying l z, not slung l => slung l
    - Put chains on a load.
    - The slinger passes chains round ?load, which is sitting in ?zone and has none on it so far.
  hoist:
    - lying l z, slung l, hook-over z, hook-empty, not gale => airborne l, not lying l z, not hook-empty
    - Lift it off the ground.
    - The unladen hook, right above ?zone, picks up the chained ?load, which then dangles in the air.
  slew-empty:
    - hook-over a, hook-empty, not gale => hook-over b, not hook-over a
    - Swing the bare hook round.
    - Brings the hook from ?from to ?to while it carries nothing.
  slew-light:
    - hook-over a, airborne l, not heavy l, not gale => hook-over b, not hook-over a
    - Swing a light load across.
    - With ?load suspended and under two tonnes, the jib can travel from ?from to any ?to at all.
  slew-heavy:
    - hook-over a, airborne l, heavy l, inner b, not gale => hook-over b, not hook-over a
    - Swing a heavy load across.
    - Carries the suspended, weighty ?load from above ?from to above ?to. The destination has to be near the mast or the crane would tip.
  fence:
    - not barriered z => barriered z
    - Rope off a landing area.
    - Barriers are put up around ?zone, where people could previously wander through.
  land:
    - airborne l, hook-over z, barriered z, not gale => lying l z, hook-empty, not airborne l, not slung l
    - Set the load down.
    - Lowers ?load into the fenced ?zone beneath the hook, where the chains are taken off it.
init: hook-over gate, hook-empty, lying rebar gate, heavy rebar, inner core
goal: lying rebar core
