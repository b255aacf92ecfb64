description: A roofer repairs the slopes of an old slate roof. Everything done to a slope requires the ladder to be against it and the weather to be dry.
predicates:
  ladder-at slope: the ladder is against the slope
  raining: it is raining
  slated slope: the slope is covered with slates
  battens-rotten slope: the laths have decayed
  felted slope: the slope has new underlay
  mossy slope: moss grows on the slope
  on-site crate: the crate of slates is available
  pointed slope: the ridge mortar is sound
  south-facing slope: the slope faces south
actions:
  move-ladder:
    - ladder-at a => ladder-at b, not ladder-at a
    - Carry the ladder round.
    - You walk the ladder from the side of the house where it stands to another, rain or shine.
  wait-out:
    - raining => not raining
    - Wait for the shower to pass.
    - It's pouring, so you sit in the van with a flask until the sky clears.
  scrape:
    - ladder-at s, not raining, mossy s => not mossy s
    - Get the moss off.
    - Picture green cushions all over the slope. A morning with a trowel and they're gone.
  strip:
    - ladder-at s, not raining, slated s => not slated s, not mossy s, not pointed s
    - Take the old slates off.
    - You rip the covering off down to the timbers. Any moss goes with it, and so does the ridge mortar.
  rebatten:
    - ladder-at s, not raining, not slated s, battens-rotten s => felted s, not battens-rotten s
    - Replace the rotten wood.
    - On a stripped slope you pull off the decayed laths, roll out fresh membrane and nail sound ones over it.
  slate:
    - ladder-at s, not raining, not slated s, not battens-rotten s, on-site c => slated s, not on-site c
    - Hang new slates.
    - Provided the bare slope has solid laths, you work up from the eaves until it's covered, which takes a whole crate.
  point-ridge:
    - ladder-at s, not raining, slated s => pointed s
    - Cement the top.
    - With the slates on, you bed the ridge tiles in fresh mortar to finish off.
init: ladder-at front, raining, slated back, battens-rotten back, on-site c1
goal: felted back, pointed back
