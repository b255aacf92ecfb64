description: A contractor swaps implements on his tractors and takes them between farms.
types: {implement: mower spreader}
predicates:
  parked tractor place: where the tractor is
  left implement place: where the unhitched implement is
  hitched implement tractor: the implement is on the tractor's linkage
  linkage-free tractor: the tractor has nothing on the back
  pto-on implement: the drive shaft is connected
  folded implement: the implement is in its transport position
  topped place: the weeds there have been cut
  limed place: lime has been spread there
actions:
  hitch:
    - parked t p, left i p, linkage-free t => hitched i t, not left i p, not linkage-free t
    - Hook on a machine.
    - Tractor ?t, with nothing behind it, backs up to ?i standing at the same place ?p and picks it up.
  drop:
    - parked t p, hitched i t, not pto-on i => left i p, linkage-free t, not hitched i t
    - Unhook the machine.
    - ?t sets ?i down at ?p. The shaft has to be disconnected beforehand or it will be torn off.
  rig-for-work:
    - hitched i t, folded i => pto-on i, not folded i
    - Open the machine out.
    - The mounted implement ?i is swung out of its transport position and its shaft is coupled up.
  rig-for-road:
    - hitched i t, not folded i => folded i, not pto-on i
    - Fold the machine up.
    - The spread-out ?i on ?t has its shaft removed and is tucked in to road width.
  drive-solo:
    - parked t a, linkage-free t => parked t b, not parked t a
    - Drive the tractor alone.
    - ?t goes from ?a to ?b with no implement attached.
  drive-mounted:
    - parked t a, hitched i t, folded i => parked t b, not parked t a
    - Drive with the machine on.
    - ?t carries ?i from ?a to ?b. The lanes are narrow, so ?i must be in transport position.
  top:
    - parked t p, hitched mower t, pto-on mower => topped p
    - Cut the thistles.
    - With a mower attached and its shaft driven, ?t cuts the weeds at ?p.
  lime:
    - parked t p, hitched spreader t, pto-on spreader, topped p => limed p
    - Spread lime.
    - A powered spreader behind ?t whitens ?p, whose weeds have been cut already.
init: parked t1 yard, linkage-free t1, left mower1 yard, folded mower1, left spreader1 yard, folded spreader1
goal: topped meadow
