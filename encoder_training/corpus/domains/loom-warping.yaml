description: A weaving mill keeps its power looms supplied with warp and weft.
predicates:
  wound beam: Indicates whether the beam carries warp yarn
  sized beam: Indicates whether the yarn is starched
  in-store beam: Indicates whether the beam is in the beam store
  gaited beam loom: Indicates whether the beam is in the loom
  bare loom: Indicates whether the loom lacks a beam
  weft-ready loom: Indicates whether the loom has weft
  end-down loom: Indicates whether a warp thread is broken
  cloth-on loom: Indicates whether a woven roll is on the loom
  delivered piece: Indicates whether the piece has gone to the warehouse
actions:
  wind-beam:
    - in-store b, not wound b => wound b
    - Wind thread on the big roller.
    - Four thousand ends are drawn from the creel onto an empty beam in the store, a job once given to children. They are not yet starched.
  size:
    - in-store b, wound b => sized b
    - Starch the threads.
    - Raw cotton frays in the loom, so a full beam, while still in the store, is run through hot paste.
  gait:
    - in-store b, sized b, bare l => gaited b l, not in-store b, not bare l
    - Put the roller in a loom.
    - Two men wheel a starched beam from the store to a loom that has none and drop it in the brackets. The weft is somebody else's concern.
  fill-weft:
    - not weft-ready l => weft-ready l
    - Load the cross thread.
    - A loom that has run out of weft gets fresh cones, whether or not it has any warp.
  piece-up:
    - end-down l => not end-down l
    - Knot a broken thread.
    - The weaver, who minds twelve looms and lip-reads over the din, finds the snapped end and ties it.
  weave:
    - gaited b l, wound b, weft-ready l, not end-down l, not cloth-on l => cloth-on l, not wound b, not sized b, not weft-ready l
    - Weave a roll of cloth.
    - With no thread broken and the last roll removed, the loom turns all its starched warp and all its weft into fabric. The spent beam stays in the brackets.
  doff:
    - cloth-on l => delivered p, not cloth-on l
    - Take the cloth off.
    - The finished roll is cut from the loom and booked into the warehouse as a piece.
  drop-beam:
    - gaited b l, not wound b => in-store b, bare l, not gaited b l
    - Take out the empty roller.
    - A beam with no yarn left on it is lifted from its loom and sent back to the store.
init: in-store b1, bare l1, end-down l1
goal: delivered p1
