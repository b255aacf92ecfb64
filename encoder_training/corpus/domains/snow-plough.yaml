description: A plough clears and salts roads in winter.
predicates:
  plough_at junction: the plough is at the junction
  road junction junction: a road runs between the junctions
  snowy junction junction: the road is covered in snow
  icy junction junction: the road is slippery
  blade_down: the blade is lowered
  has_salt: the spreader holds salt
  depot junction: the salt depot is at the junction
actions:
  drive:
    - plough_at a, road a b, not snowy a b, not blade_down => plough_at b, not plough_at a
    - Drive along a clear road with the blade up.
    - With the blade raised, the plough travels to the next junction by a road that has no snow on it.
  plough:
    - plough_at a, road a b, snowy a b, blade_down => plough_at b, icy a b, not plough_at a, not snowy a b
    - Push the snow off a road.
    - The plough drives down a snowy road with its blade lowered. It reaches the far junction, and the road is free of snow but icy.
  spread_salt:
    - plough_at a, road a b, icy a b, has_salt => plough_at b, not plough_at a, not icy a b, not has_salt
    - Salt an icy road while driving along it.
    - On its way over an icy road to the next junction, the plough scatters its load of salt, which melts the ice.
  lower_blade:
    - not blade_down => blade_down
    - Lower the blade.
    - The raised blade is let down to the road.
  raise_blade:
    - blade_down => not blade_down
    - Lift the blade.
    - The blade, which is down, is pulled up.
  load_salt:
    - plough_at j, depot j, not has_salt => has_salt
    - Take on salt at the depot.
    - At the depot, an empty spreader is filled.
init: plough_at j1, depot j1, road j1 j2, road j2 j1, snowy j1 j2
goal: not snowy j1 j2, not icy j1 j2
