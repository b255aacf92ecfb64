description: A gardener grows vegetables in beds.
predicates:
  gardener-at plot: the gardener stands at the plot
  weedy plot: weeds grow on the plot
  tilled plot: the soil of the plot is dug over
  has-seed crop: the gardener has seed of the crop
  sown crop plot: the crop is sown in the plot
  can-full: the watering can is full
  has-tap plot: there is a tap by the plot
  ripe crop: the crop is ready to pick
  harvested crop: the crop is in the barrow
actions:
  walk:
    - gardener-at a => gardener-at b, not gardener-at a
    - Walk from one plot to another.
    - The gardener strolls over to a different plot and so is no longer at the first.
  weed:
    - gardener-at p, weedy p => not weedy p
    - Pull up the weeds.
    - Standing at an overgrown plot, the gardener clears it of weeds.
  till:
    - gardener-at p, not weedy p, not tilled p => tilled p
    - Dig over a weeded plot.
    - The gardener must be at the plot, which has to be free of weeds and not yet dug. Its soil is then tilled.
  sow:
    - gardener-at p, tilled p, has-seed c => sown c p, not has-seed c, not tilled p
    - Plant seeds in prepared soil.
    - The gardener scatters all the seed of a crop on the tilled plot where they stand. The crop is now sown there, and the plot would need digging again before another sowing.
  fill-can:
    - gardener-at p, has-tap p, not can-full => can-full
    - Fill the watering can at a tap.
    - At a plot that has a tap, an empty can is filled to the brim.
  water:
    - gardener-at p, sown c p, can-full => ripe c, not can-full
    - Water a crop so that it ripens.
    - The gardener empties a full can over the crop sown at their plot, and the crop ripens.
  harvest:
    - gardener-at p, sown c p, ripe c => harvested c, weedy p, not sown c p
    - Pick a ripe crop.
    - A ripe crop is lifted from the plot where the gardener is and put in the barrow. Nothing is sown there any more, and weeds take over.
init: gardener-at north, weedy south, has-tap north, has-seed beans
goal: harvested beans
