description: A trawler catches fish and lands them.
predicates:
  boat-in waters: the boat is in these waters
  borders waters waters: the two areas of sea meet
  port waters: there is a harbour in these waters
  shoal waters: fish swim in these waters
  protected waters: fishing is banned in these waters
  net-out: the net is in the water
  net-torn: the net has a hole
  rocky waters: the sea bed is rocky
  hold-full: the hold is full of fish
  catch-sold: a catch has been sold
actions:
  steam:
    - boat-in a, borders a b, not net-out => boat-in b, not boat-in a
    - Sail to neighbouring waters.
    - With the net on board, the boat moves from its area to a bordering one.
  shoot-net:
    - boat-in w, not protected w, not net-out, not net-torn => net-out
    - Put the net out.
    - The crew lowers the net, which must be aboard and undamaged. This is forbidden in protected waters.
  haul:
    - boat-in w, net-out, shoal w, not rocky w => hold-full, not net-out, not shoal w
    - Pull in a catch over a smooth sea bed.
    - Where there are fish and no rocks, the net is hauled in. The shoal is gone from the sea and fills the hold.
  haul-over-rocks:
    - boat-in w, net-out, shoal w, rocky w => hold-full, net-torn, not net-out, not shoal w
    - Pull in a catch over rocks, tearing the net.
    - Hauling on rocky ground also empties the waters of their shoal and fills the hold, but the net comes up torn.
  mend-net:
    - boat-in w, port w, net-torn => not net-torn
    - Repair the net in harbour.
    - In port, the hole in the net is sewn up.
  land-catch:
    - boat-in w, port w, hold-full => catch-sold, not hold-full
    - Sell the fish.
    - At a harbour the full hold is emptied and the catch is sold.
init: boat-in bay, port bay, borders bay reef, borders reef bay, shoal reef, rocky reef
goal: catch-sold, not net-torn
