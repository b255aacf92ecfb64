description: A gentle co-operative board game about herding clouds over thirsty valleys.
predicates:
  over cloud tile: the cloud floats above the tile
  downwind tile tile: the wind blows from the first tile to the second
  lake tile: the tile is water
  peak tile: the tile is a mountain
  heavy cloud: the cloud is full of rain
  high cloud: the cloud is on the tall stand
  parched tile: the tile is dry
  blooming tile: the tile has flowers
  snowy tile: the tile has snow
actions:
  drift-low:
    - over c a, downwind a b, not high c, not peak b => over c b, not over c a
    - Blow a low cloud along.
    - Picture a cloud skimming the hedges. This action lets you nudge it one tile with the wind, provided that no mountain stands there.
  drift-high:
    - over c a, downwind a b, high c => over c b, not over c a
    - Blow a high cloud along.
    - Up on its tall stand a cloud fears nothing. Slide it to the next tile downwind, mountain or not.
  rise:
    - not high c, not heavy c => high c
    - Lift a cloud.
    - A low cloud with no rain in its belly is light enough to climb, so pop it on the tall stand.
  descend:
    - high c => not high c
    - Lower a cloud.
    - Take a cloud off its tall stand. Afterwards it hangs low above the very same tile.
  drink:
    - over c t, lake t, not heavy c => heavy c
    - Fill a cloud with water.
    - An empty cloud above a lake slurps until it's grey and full. Don't worry, the lake never runs out.
  rain:
    - over c t, heavy c, parched t, not high c => blooming t, not heavy c, not parched t
    - Water the dry land.
    - Here's how you score! A full, low cloud empties itself on the thirsty tile beneath, and the dust turns to flowers.
  snow:
    - over c t, heavy c, peak t => snowy t, not heavy c
    - Snow on a mountain.
    - A laden cloud above a summit lets everything go, and the mountain gets a white cap.
  thaw:
    - snowy a, downwind a b, parched b => blooming b, not snowy a, not parched b
    - Melt snow into the next valley.
    - Remove a snow cap, and its meltwater brings the dry tile just downwind into flower. No cloud is needed.
init: over puff t1, lake t1, downwind t1 t2, parched t2
goal: blooming t2
