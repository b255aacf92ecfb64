description: A rover explores a planet, samples rocks and radios its findings home.
predicates:
  at rover waypoint: the rover is at the waypoint
  traversable waypoint waypoint: a rover can drive from the first waypoint to the second
  sandy waypoint: the waypoint is covered in soft sand
  rock_at waypoint: there is a rock sample at the waypoint
  bay_empty rover: the sample bay is empty
  analysis rover waypoint: the rover holds an analysis of the waypoint
  charged rover: the battery is charged
  sunny waypoint: the sun shines on the waypoint
  reported waypoint: the data of the waypoint has reached Earth
actions:
  drive:
    - at r a, traversable a b, not sandy b => at r b, not at r a
    - The rover drives to a neighbouring waypoint on firm ground.
    - The rover leaves its waypoint for another that can be reached from it. The destination must not be sandy. Afterwards it is at the new waypoint and not at the old one.
  drive_into_sand:
    - at r a, traversable a b, sandy b, charged r => at r b, not at r a, not charged r
    - The rover ploughs into a sandy waypoint, which drains its battery.
    - This is like driving, but the destination is soft sand. The rover needs a charged battery to get there and arrives with the battery flat.
  sample_rock:
    - at r w, rock_at w, bay_empty r => analysis r w, not rock_at w, not bay_empty r
    - Collect and analyse the rock where the rover stands.
    - If there is a rock at the rover's position and its bay is empty, it scoops the rock up. The bay is now full, the rock is gone from the ground, and the rover has an analysis of that place.
  dump_bay:
    - not bay_empty r => bay_empty r
    - Throw out whatever is in the sample bay.
    - A rover whose bay is full tips it out, so that the bay is empty again.
  recharge:
    - at r w, sunny w, not charged r => charged r
    - Recharge in the sun.
    - A rover with a flat battery that is parked at a sunlit waypoint spreads its panels until the battery is charged.
  transmit:
    - analysis r w, charged r => reported w, not charged r
    - Radio an analysis to Earth.
    - The rover sends an analysis that it holds. Sending takes a full battery and empties it. Earth then has the data for that waypoint.
init: at r1 base, traversable base dune, sandy dune, sunny base, sunny dune, rock_at dune, bay_empty r1
goal: reported dune
