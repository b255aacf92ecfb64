description: An envoy tries to make peace between dragons and the towns beneath them.
predicates:
  envoy_in town: the envoy is in the town
  road town town: a road runs from the first town to the second
  roosts dragon town: the dragon nests above the town
  asleep dragon: the dragon sleeps
  wrathful dragon: the dragon is angry
  tribute_ready town: the town has gathered gold
  bearing_gold: the envoy carries gold
  knows_name dragon: the envoy knows the dragon's true name
  has_oracle town: an oracle lives in the town
  sworn dragon town: the dragon has vowed to spare the town
actions:
  ride:
    - envoy_in a, road a b => envoy_in b, not envoy_in a
    - Ride to another town.
    - The envoy saddles up and follows the road to the town at its far end, past burnt barns and under the shadow of angry wings.
  collect_tribute:
    - envoy_in t, tribute_ready t, not bearing_gold => bearing_gold, not tribute_ready t
    - Pick up the town's gold.
    - The aldermen empty their gathered coffer into the saddlebags of the visiting envoy, which must hold no gold already.
  consult_oracle:
    - envoy_in t, has_oracle t, bearing_gold => knows_name d, not bearing_gold
    - Pay a seer for a dragon's name.
    - Where an oracle dwells, the envoy may part with the gold and hear the true name of one dragon, be it near or far, waking or sleeping.
  wake_with_horn:
    - envoy_in t, roosts d t, asleep d => wrathful d, not asleep d
    - Blast the dragon awake.
    - A horn is blown in the town beneath the sleeper's nest. The beast starts up in a fury.
  wake_by_name:
    - envoy_in t, roosts d t, asleep d, knows_name d => not asleep d
    - Rouse the dragon by whispering its name.
    - Standing below the roost, the envoy murmurs the slumbering dragon's true name, and it opens its eyes with its temper unchanged.
  appease:
    - envoy_in t, roosts d t, wrathful d, bearing_gold => not wrathful d, not bearing_gold
    - Calm the dragon with treasure.
    - The envoy pours out the gold before the raging dragon at its home town, and it grows placid.
  take_oath:
    - envoy_in t, roosts d t, not asleep d, not wrathful d => sworn d t
    - Get the dragon to promise peace.
    - A dragon that is awake and in good humour vows, in the envoy's presence, to spare the town over which it nests.
init: envoy_in ash, road ash crag, tribute_ready ash, roosts vyr crag, asleep vyr
goal: sworn vyr crag
