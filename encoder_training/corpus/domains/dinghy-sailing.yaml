description: A single-handed dinghy is sailed round racing marks. It can turn or make way only while it is the right way up.
predicates:
  near-mark dinghy mark: the dinghy is at the mark
  upwind mark mark: the second mark is to windward of the first
  sail-up dinghy: the sail is hoisted
  board-down dinghy: the centreboard is lowered
  on-tack dinghy side: the wind comes over that side
  opposite side side: the first side is opposite the second
  capsized dinghy: the dinghy is on its side
  swamped dinghy: the dinghy is full of water
actions:
  hoist:
    - not sail-up d, not capsized d => sail-up d
    - raise the sail
    - Haul on the halyard until the lowered sail is at the masthead.
  drop-board:
    - not board-down d => board-down d
    - lower the centreboard
    - Push the raised plate down through its case.
  beat:
    - near-mark d a, upwind a b, sail-up d, board-down d, not capsized d, not swamped d => near-mark d b, not near-mark d a
    - sail against the wind
    - Sail set, plate down and no water aboard, the boat works from ?a up to the windward mark ?b.
  run-downwind:
    - near-mark d b, upwind a b, sail-up d, not capsized d => near-mark d a, not near-mark d b
    - sail with the wind behind
    - Under sail the boat blows back from the windward mark ?b to ?a. The centreboard can be in any position.
  tack:
    - on-tack d x, opposite x y, board-down d, not capsized d => on-tack d y, not on-tack d x
    - turn through the wind
    - With the board lowered, the helm goes about, bringing the wind from side ?x to the other side ?y.
  right-boat:
    - capsized d, board-down d => swamped d, not capsized d
    - get the boat upright again
    - Stand on the protruding centreboard of the overturned dinghy and lean back. She comes up brimming with water.
  bail:
    - swamped d, not capsized d => not swamped d
    - scoop the water out
    - A flooded but upright boat is emptied with a cut-down milk bottle.
init: near-mark topper lee, upwind lee top, capsized topper, on-tack topper port, opposite port starboard
goal: near-mark topper top, on-tack topper starboard
