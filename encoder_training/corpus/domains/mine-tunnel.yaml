description: A miner digs through tunnels for ore, some of them flooded or full of gas.
predicates:
  at-miner shaft: The miner's current position
  linked shaft shaft: Two shafts are linked by a passage
  has-gas shaft: The shaft is filled with gas
  is-flooded shaft: The shaft is under water
  is-worked shaft: The miner has already passed through the shaft
  mask-on: The miner is wearing a breathing mask
  ore-in shaft: There is ore in the shaft
  cart-empty: The cart has nothing in it
  pump-ready: The pump has fuel
actions:
  crawl:
    - at-miner a, linked a b, not has-gas b, not is-flooded b => at-miner b, is-worked a, not at-miner a
    - The miner crawls into a safe neighbouring shaft.
    - This is the basic way of getting about. The miner goes to a linked shaft, so long as it holds neither gas nor water. The shaft left behind is recorded as worked, and the miner's position is updated.
  crawl-into-gas:
    - at-miner a, linked a b, has-gas b, mask-on => at-miner b, is-worked a, not at-miner a
    - The miner enters a shaft with gas in it, wearing the mask.
    - Sometimes the way ahead is full of gas. The miner can still go into such a linked shaft if the mask is on. As with any move, the previous shaft is marked as worked and the miner is no longer there.
  wade-into-water:
    - at-miner a, linked a b, is-flooded b, cart-empty => at-miner b, is-worked a, not at-miner a
    - The miner wades into a flooded shaft with an empty cart.
    - This action is used when the destination is under water. A loaded cart would sink, so it has to be empty. The miner ends up in the flooded shaft and the old one counts as worked.
  don-mask:
    - not mask-on => mask-on
    - Put the mask on.
    - The miner's face is bare. After this action they are wearing the breathing mask.
  pump-out:
    - at-miner s, is-flooded s, pump-ready => not is-flooded s, not pump-ready
    - Drain the shaft that the miner is in.
    - Standing in a flooded shaft, the miner runs the pump until its fuel is finished. The shaft is dry and safe to use from then on.
  dig-ore:
    - at-miner s, ore-in s, cart-empty => not ore-in s, not cart-empty
    - Load the cart with ore.
    - When the miner finds ore in the current shaft and has an empty cart, they shovel it in. The shaft has no more ore and the cart is not empty any longer.
init: at-miner s1, linked s1 s2, linked s2 s3, has-gas s2, is-flooded s3, ore-in s3, cart-empty, pump-ready
goal: not ore-in s3, not is-flooded s3
