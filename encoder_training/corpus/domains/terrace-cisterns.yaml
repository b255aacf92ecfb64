description: Monks move water between cisterns on a hillside.
predicates:
  gauge cistern mark: the water level of the cistern
  over mark mark: the first mark is one above the second
  uphill cistern cistern: the first cistern is on the terrace just above the second
  at monk cistern: the monk is at the cistern
  yoked monk: the monk carries full buckets
  sluice-open cistern: the cistern's sluice is open
  weary monk: the monk is tired
actions:
  draw-water:
    - at m c, not yoked m, gauge c h, over h l => yoked m, gauge c l, not gauge c h
    - Fill the buckets.
    - A monk who is at a cistern and not already carrying water fills his buckets from it. The level falls from its current mark to the mark one below, and the monk is now carrying full buckets.
  tip-water:
    - at m c, yoked m, not sluice-open c, gauge c l, over h l => gauge c h, not gauge c l, not yoked m
    - Empty the buckets.
    - A monk with full buckets empties them into the cistern where he stands, provided its sluice is shut. As a result the level leaves its current mark for the one above, and the monk is no longer carrying any water.
  climb-laden:
    - at m a, uphill b a, yoked m, not weary m => at m b, weary m, not at m a
    - Carry water uphill.
    - Monk ?m, who has full buckets and is not tired, climbs from cistern ?a to cistern ?b on the terrace just above. He is then at ?b and not at ?a, and the climb has tired him. The buckets stay full.
  descend:
    - at m a, uphill a b, not yoked m => at m b, not at m a, not weary m
    - Stroll down a terrace.
    - A monk carrying no water walks from his cistern to the one on the terrace just below. The easy stroll takes away any tiredness. He ends up at the lower cistern and is no longer at the upper.
  drain-off:
    - at m c, not sluice-open c, gauge c h, over h l => sluice-open c, gauge c l, not gauge c h
    - Open the sluice and let water out.
    - Imagine a monk at a cistern pulling up its closed sluice. The sluice is then open, and water runs off until the level has dropped from its present mark to the next below. The water is lost down the hill.
  share-load:
    - at m c, at n c, yoked m, weary m, not yoked n => yoked n, not yoked m
    - A tired monk hands over the yoke.
    - A tired monk with full buckets passes them to a brother at the same cistern who is carrying none. The brother now has the load and the first monk does not, although he remains just as tired as before.
init: at odo low, uphill high low, gauge low m1, gauge high m0, over m1 m0
goal: gauge high m1
