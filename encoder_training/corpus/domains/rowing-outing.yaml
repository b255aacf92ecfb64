description: A club crew takes a boat out on the river. Rowers get in, get out or change places only while the boat is alongside the pontoon.
predicates:
  on-rack boat: the boat is stored in the boathouse
  alongside boat: the boat is afloat at the pontoon
  midstream boat: the boat is out on the river
  seat-of seat boat: the seat is in the boat
  sitting rower seat: the rower is in the seat
  vacant seat: nobody is in the seat
  ashore rower: the rower is on land
  oar-locked seat: the seat's oar is in its gate
  trained rower: the rower has done today's workout
actions:
  float:
    - on-rack b, ashore r => alongside b, not on-rack b
    - carry the boat to the water
    - A rower on land takes the shell off its rack and rolls it into the water by the pontoon.
  fix-oar:
    - seat-of s b, alongside b => oar-locked s
    - put an oar in
    - With the boat at the pontoon, an oar is dropped in the gate of one of its seats and the gate screwed shut.
  get-in:
    - alongside b, seat-of s b, vacant s, oar-locked s, ashore r => sitting r s, not vacant s, not ashore r
    - climb into the boat
    - A rower steps from the bank into an empty seat whose oar is already secured.
  change-seat:
    - alongside b, seat-of x b, seat-of y b, sitting r x, vacant y => sitting r y, vacant x, not sitting r x, not vacant y
    - move to another seat
    - The rower shuffles from seat ?x to the unoccupied seat ?y of the same boat.
  push-off:
    - alongside b, seat-of s b, sitting r s, oar-locked s => midstream b, not alongside b
    - leave the pontoon
    - A seated rower with an oar in place shoves the boat out into the stream.
  row-piece:
    - midstream b, seat-of s b, sitting r s => trained r
    - row hard for a while
    - Out on the river, a member of the crew does two thousand metres at full pressure, which is the workout done.
  land:
    - midstream b => alongside b, not midstream b
    - come back in
    - The boat is paddled gently in from the river to the pontoon. The crew remain seated.
  get-out:
    - alongside b, seat-of s b, sitting r s => ashore r, vacant s, not sitting r s
    - climb out of the boat
    - The rower gives up the seat and is back on dry land.
init: on-rack pair, seat-of bow pair, vacant bow, ashore jo
goal: trained jo, ashore jo
