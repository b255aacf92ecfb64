description: A warden assigns bunks. Nobody who snores is ever moved into an upper bunk.
predicates:
  sleeps guest bunk: Guest's bunk
  spare bunk: Unassigned bunk
  over bunk bunk: the first bunk is directly over the second
  snores guest: Snorer
  waiting guest: Guest without a bunk
  has-quilt guest quilt: Quilt issued to guest
  stored quilt: Quilt in the cupboard
actions:
  assign-lower:
    - waiting g, spare l, over u l, stored q => sleeps g l, has-quilt g q, not waiting g, not spare l, not stored q
    - Give a guest a bottom bunk.
    - A waiting guest is given an unassigned bunk that has another over it, along with a quilt from the cupboard. The guest stops waiting and has both, the bunk is taken, and the quilt is out of the cupboard.
  assign-upper:
    - waiting g, spare u, over u l, sleeps h l, not snores g => sleeps g u, not waiting g, not spare u
    - Give a guest a top bunk.
    - A waiting guest is given an unassigned upper bunk, but only once the bunk directly beneath it has a sleeper. The guest is no longer waiting and the bunk is no longer spare. No quilt is issued, since it is warm up there.
  go-up:
    - sleeps g l, over u l, spare u, not snores g => sleeps g u, spare l, not sleeps g l, not spare u
    - Move to the bunk above.
    - Guest ?g gives up bunk ?l for the unassigned bunk ?u directly over it. Afterwards ?g sleeps in ?u, which is taken, and not in ?l, which becomes spare. Any quilt stays with the guest.
  go-down:
    - sleeps g u, over u l, spare l => sleeps g l, spare u, not sleeps g u, not spare l
    - Move to the bunk below.
    - Imagine tiring of the ladder. A guest can move from their bunk to the one directly beneath, provided it is unassigned. As a result the lower bunk is theirs and taken, and the upper is vacated and spare.
  trade-levels:
    - sleeps g l, sleeps h u, over u l, not snores g => sleeps g u, sleeps h l, not sleeps g l, not sleeps h u
    - Bunkmates swap.
    - The guest in a lower bunk and the guest in the bunk directly over it exchange places. Each gives up their own bunk and sleeps in the other one. Neither bunk becomes spare at any point.
  drop-quilt:
    - sleeps g u, sleeps h l, over u l, has-quilt g q => has-quilt h q, not has-quilt g q
    - Pass a quilt to the bunk below.
    - A guest in an upper bunk lets their quilt down to the guest who sleeps directly beneath. The lower guest has the quilt from then on and the upper guest does not. Both keep their bunks.
init: waiting al, spare low, spare top, over top low, stored q1
goal: sleeps al top
