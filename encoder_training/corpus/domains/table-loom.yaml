description: A hobby weaver dresses a loom and weaves a length of cloth.
predicates:
  measured warp: warp has been wound to length
  beamed warp loom: warp is on the loom
  loom_bare loom: loom has no warp
  heddled loom: threads pass through the heddles
  raised shaft: shaft is up
  lowered shaft: shaft is down
  shaft_of shaft loom: shaft belongs to loom
  charged shuttle: shuttle carries weft
  pick_loose loom: a weft thread lies unbeaten
  has_cloth loom: some cloth has been woven
  cut_off warp: warp is finished cloth
actions:
  measure_warp:
    - not measured w => measured w
    - measure out the long threads
    - warp not yet measured - wind it round the pegs - now the right length
  dress_loom:
    - measured w, loom_bare l => beamed w l, heddled l, not loom_bare l
    - put the warp on the loom
    - measured warp - empty loom - wind on, thread every heddle - loom is taken
  fill_shuttle:
    - not charged s => charged s
    - wind yarn on the shuttle
    - shuttle empty - wind weft on - shuttle full
  change_shed:
    - shaft_of a l, shaft_of b l, raised a, lowered b, not pick_loose l => raised b, lowered a, not raised a, not lowered b
    - swap which threads are up
    - shaft ?a comes down - shaft ?b of the same loom goes up - not while a thread is waiting to be beaten
  throw_pick:
    - heddled l, shaft_of a l, raised a, charged s, not pick_loose l => pick_loose l, not charged s
    - pass the shuttle through
    - loom threaded - one of its shafts lifted - last pick already packed - full shuttle goes across and runs out - new thread lies loose
  beat:
    - pick_loose l => has_cloth l, not pick_loose l
    - pack the thread down
    - pull the reed forward - the loose weft is pressed home - that makes cloth
  cut_down:
    - beamed w l, has_cloth l => cut_off w, loom_bare l, not beamed w l, not has_cloth l, not heddled l
    - cut the cloth off
    - something woven on the loom - cut through the warp - cloth comes off - loom left empty and unthreaded
init: loom_bare ash, shaft_of s1 ash, shaft_of s2 ash, raised s1, lowered s2
goal: cut_off runner, raised s2
