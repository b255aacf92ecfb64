description: Mail coaches change horses at inns along a road.
predicates:
  halted coach inn: the coach is at the inn
  harnessed horse coach: the horse pulls the coach
  stabled horse inn: the horse is in the inn's stable
  horseless coach: the coach has no horse
  fresh horse: the horse is rested
  uphill inn inn: the road climbs from the first inn to the second
  has-oats inn: the inn has fodder
actions:
  put-to:
    - halted c i, stabled h i, horseless c => harnessed h c, not stabled h i, not horseless c
    - Harness a horse.
    - A horse is led out of the stable of an inn and hitched to a coach halted there, provided the coach has no horse. As a result the horse is in harness and out of the stable, and the coach is no longer horseless.
  take-out:
    - halted c i, harnessed h c, has-oats i => stabled h i, horseless c, fresh h, not harnessed h c, not has-oats i
    - Stable and feed the horse.
    - At an inn with fodder, the horse of a coach halted there is unhitched and stabled. It eats all the fodder and is rested again. The coach is left standing without a horse.
  change-horse:
    - halted c i, harnessed o c, stabled n i, fresh n => harnessed n c, stabled o i, not harnessed o c, not stabled n i
    - Change to a fresh horse.
    - At inn ?i, the horse ?o of coach ?c is replaced by the rested horse ?n from that inn's stable. Horse ?o comes out of harness and is stabled at ?i, and ?n leaves the stable to pull ?c.
  climb:
    - halted c a, uphill a b, harnessed h c, fresh h => halted c b, not halted c a, not fresh h
    - Drive uphill.
    - A coach drawn by a rested horse leaves its inn for one to which the road climbs. It arrives there and is gone from the lower inn. The pull leaves the horse spent, though it stays in harness.
  coast:
    - halted c a, uphill b a, harnessed h c, not = a b => halted c b, not halted c a
    - Drive downhill.
    - Imagine rolling down to a different inn, from which the road climbs to the present one. The coach needs a horse in harness, but a tired one will do and a rested one stays rested. The coach is then at the lower inn only.
  lend-horse:
    - halted a i, halted b i, harnessed h a, horseless b => harnessed h b, horseless a, not harnessed h a, not horseless b
    - Give a horse to another coach.
    - Two coaches stand at the same inn, one with a horse and one with none. The horse is moved straight across without entering the stable. It now pulls the second coach, which is no longer horseless, and the first is left without.
init: halted mail crown, horseless mail, stabled bess crown, fresh bess, uphill crown swan
goal: halted mail swan
