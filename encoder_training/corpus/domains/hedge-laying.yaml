description: A hedger lays overgrown hedges so that they hold cattle again.
predicates:
  nesting hedge: birds are nesting in the hedge
  brambly hedge: brambles choke the hedge
  keen billhook: the billhook has a keen edge
  pleached hedge: the stems are half cut and bent over
  staked hedge: stakes support the stems
  stockproof hedge: cattle cannot push through the hedge
  borders hedge pasture: the hedge borders the pasture
  grazed pasture: cattle graze the pasture
actions:
  whet:
    - not keen b => keen b
    - Whet a dull billhook.
    - A few strokes of the stone give a dull billhook its edge back.
  pull-brambles:
    - brambly h, not nesting h => not brambly h
    - Pull the brambles, unless birds are nesting.
    - Brambles are dragged from a choked hedge. The work is forbidden wherever birds nest.
  pleach:
    - keen b, not brambly h, not nesting h => pleached h, not keen b
    - Cut and bend the stems, which dulls the billhook.
    - With a keen billhook, the hedger half cuts each stem and bends it over. The hedge must have neither brambles nor nests, and the blade ends up dull.
  knock-stakes:
    - pleached h, not staked h => staked h
    - Stake the bent stems.
    - Hazel stakes are knocked through a pleached hedge that has none so far.
  weave-binders:
    - staked h => stockproof h
    - Bind the stakes together.
    - Long rods are twisted along the tops of the stakes, after which no cow can push through.
  release-cattle:
    - stockproof h, borders h p => grazed p
    - Let cattle graze behind a finished hedge.
    - The herd may graze a pasture once the hedge that borders it is stockproof.
init: brambly hawthorn, borders hawthorn meadow, keen hook
goal: grazed meadow
