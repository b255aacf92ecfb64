description: A coach depot looks after the tyres of its vehicles. Any work that takes a tyre on or off an axle position needs that position jacked.
predicates:
  mounted tyre position: Tyre position
  vacant position: Position without a tyre
  racked tyre: Tyre in the store
  jacked position: Position lifted
  steer position: Front axle position
  worn tyre: Tread low
  recut tyre: Tread regrooved
  torqued position: Nuts at specification
actions:
  jack:
    - not jacked p => jacked p
    - lift one wheel
    - Raises position ?p, which is resting on the floor, clear of the ground.
  demount:
    - jacked p, mounted t p => racked t, vacant p, not mounted t p, not torqued p
    - take a tyre off
    - Removes ?t from ?p and rolls it to the store. The nuts of ?p are of course undone.
  mount-steer:
    - jacked p, steer p, vacant p, racked t, not worn t, not recut t => mounted t p, not vacant p, not racked t
    - fit a front tyre
    - Puts stored tyre ?t on the empty front position ?p. The law wants good tread here, and original tread at that, never regrooved.
  mount-drive:
    - jacked p, not steer p, vacant p, racked t, not worn t => mounted t p, not vacant p, not racked t
    - fit a rear tyre
    - Puts ?t from the store on the bare position ?p, which is not on the front axle. Tread must be sufficient, but regrooved is fine.
  cross-over:
    - jacked a, jacked b, mounted t a, vacant b, not steer b => mounted t b, vacant a, not mounted t a, not vacant b, not torqued a
    - move a tyre to the back
    - Takes ?t straight from ?from to an empty rear position ?to, leaving ?from bare with its nuts slack.
  regroove:
    - racked t, worn t, not recut t => recut t, not worn t
    - cut new tread
    - A hot knife deepens the pattern of a bald ?t in the store. It can be done only once in a tyre's life.
  lower-and-torque:
    - jacked p, mounted t p => torqued p, not jacked p
    - drop the jack and tighten up
    - Lets ?p down onto its tyre ?t and pulls the nuts up to 600 Nm.
init: mounted t1 rear, worn t1
goal: torqued rear, not worn t1
