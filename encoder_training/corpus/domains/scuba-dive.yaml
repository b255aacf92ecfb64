description: A diver recovers objects from a wreck.
predicates:
  on_boat diver: the diver is on the boat
  at_depth diver depth: the diver is at the depth
  shallowest depth: the depth is just under the surface
  deeper depth depth: the second depth is one step below the first
  air_checked diver: the diver's tank has been checked
  lying relic depth: the relic lies at the depth
  bagged relic diver: the relic is in the bag of the diver
  bag_empty diver: the bag of the diver is empty
  recovered relic: the relic is on deck
actions:
  check_air:
    - on_boat d => air_checked d
    - Check the tank before diving.
    - While still aboard, the diver reads the gauge and confirms the air supply.
  jump_in:
    - on_boat d, air_checked d, shallowest p => at_depth d p, not on_boat d, not air_checked d
    - Enter the water.
    - A diver whose air has been checked rolls off the boat to the shallowest depth. The check will have to be repeated before another dive.
  descend:
    - at_depth d p, deeper p q => at_depth d q, not at_depth d p
    - Swim one step down.
    - The diver sinks from the current depth to the one below.
  ascend:
    - at_depth d p, deeper q p => at_depth d q, not at_depth d p
    - Swim one step up.
    - The diver rises from the current depth to the one above it.
  bag_relic:
    - at_depth d p, lying r p, bag_empty d => bagged r d, not lying r p, not bag_empty d
    - Pick up a relic from the sea bed.
    - A relic lying at the diver's depth is put in their bag. There is room for just one, so the bag must be empty beforehand and is not afterwards.
  climb_aboard:
    - at_depth d p, shallowest p => on_boat d, not at_depth d p
    - Get back on the boat.
    - From just under the surface, the diver climbs the ladder out of the water.
  hand_over:
    - on_boat d, bagged r d => recovered r, bag_empty d, not bagged r d
    - Unpack the find on deck.
    - Back on the boat, the diver empties the bag, and the relic from it counts as recovered.
init: on_boat mo, shallowest d1, deeper d1 d2, lying urn d2, bag_empty mo
goal: recovered urn
