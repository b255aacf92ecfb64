description: Club members take seats in rafts tied along a jetty. Spare seats are counted.
predicates:
  aboard member raft: the member sits in the raft
  ashore member: the member is on the jetty
  spare raft count: the raft has that many spare seats
  inc count count: the second count is one more than the first
  moored raft: the raft is tied to the jetty
  alongside raft raft: the first raft touches the second
  steers member raft: the member is the raft's helm
actions:
  embark:
    - ashore m, moored r, spare r h, inc l h => aboard m r, spare r l, not spare r h, not ashore m
    - Get into a raft.
    - A member on the jetty steps into a raft that is tied up there. The raft's number of spare seats must have a number one below it, and falls to that number. The member is then sitting in the raft and is off the jetty.
  land-crew:
    - aboard m r, moored r, not steers m r, spare r l, inc l h => ashore m, spare r h, not spare r l, not aboard m r
    - A passenger gets out.
    - A member who sits in a moored raft and is not its helm climbs out onto the jetty. The member is no longer aboard, and the raft's count of spare seats is replaced with the next higher count. The raft stays tied up.
  land-helm:
    - aboard m r, moored r, steers m r, spare r l, inc l h => ashore m, spare r h, not spare r l, not aboard m r, not steers m r
    - The helm gets out.
    - The member who steers a moored raft leaves their seat in it for the jetty and thereby gives up the helm. The raft has one more spare seat than before, so its old count stops holding and the next one up applies.
  swap-rafts:
    - aboard m a, aboard n b, alongside a b, not steers m a, not steers n b => aboard m b, aboard n a, not aboard m a, not aboard n b
    - Two passengers change rafts.
    - Members ?m in raft ?a and ?n in raft ?b change places, given that ?a touches ?b and neither is the helm of the raft they sit in. Each ends up in the other raft and out of their own. Seat counts are unaffected.
  pass-helm:
    - steers m r, aboard m r, aboard n r, not = m n => steers n r, not steers m r
    - Let someone else steer.
    - Imagine the helm's arms growing tired. The action lets the helm hand the steering paddle to a different member, provided both are sitting in that raft. As a result the other member steers it and the first does not, though both stay aboard.
  push-off:
    - steers m a, aboard m a, alongside a b, moored b => not alongside a b, not moored a
    - Shove away from the next raft.
    - The helm, seated in their own raft, pushes against a raft that it touches. That other raft must be tied to the jetty so as to give some purchase. The helm's raft is then adrift from the jetty and no longer touches the other.
init: ashore jo, aboard kit r1, steers kit r1, moored r1, spare r1 n1, inc n0 n1
goal: steers jo r1
