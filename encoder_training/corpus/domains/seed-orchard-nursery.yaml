description: A forest nursery raises conifers from cones.
predicates:
  in-cone lot: True when the seed is still in its cones
  winged lot: True when the seed has its wings on
  dormant lot: True when the seed will not yet germinate
  loose-seed lot: True when the seed is extracted and unsown
  growing lot bed: True when the lot's seedlings are in the bed
  fallow bed: True when nothing grows in the bed
  weedy bed: True when weeds infest the bed
  sturdy lot: True when the plants have bushy roots
  bagged lot: True when the plants are packed for the forest
actions:
  extract:
    - in-cone l => loose-seed l, winged l, not in-cone l
    - Shake the seeds from the cones.
    - Cones warmed till they gape - tumbled in a drum - seed drops out with wings still on.
  dewing:
    - winged l => not winged l
    - Rub the wings off.
    - Seed misted - stirred gently - papery wings come away and are blown off.
  stratify:
    - loose-seed l, dormant l => not dormant l
    - Give the seed a fake winter.
    - Extracted seed, still asleep - six damp weeks in the fridge - ready to sprout.
  weed:
    - fallow b, weedy b => not weedy b
    - Clear a bed of weeds.
    - Unplanted bed - overrun with groundsel - steamed clean under a sheet.
  sow:
    - loose-seed l, not winged l, not dormant l, fallow b, not weedy b => growing l b, not loose-seed l, not fallow b
    - Sow the seed.
    - Wingless, wakened seed - an empty, clean bed - drilled and covered with grit - up in three weeks.
  line-out:
    - growing l a, fallow b, not weedy b => growing l b, fallow a, sturdy l, not growing l a, not fallow b
    - Replant the seedlings further apart.
    - Lifted from the seedbed, which falls empty - set in a vacant weed-free bed - roots thicken from the move.
  lift:
    - growing l b, sturdy l => bagged l, fallow b, not growing l b
    - Dig up the young trees.
    - Well-rooted plants only - shaken out of their bed - bundled in fifties and sacked.
init: in-cone sitka, dormant sitka, fallow b1, fallow b2, weedy b2
goal: bagged sitka
