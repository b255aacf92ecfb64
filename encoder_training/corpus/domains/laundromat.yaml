description: Loads of clothes are washed, dried and folded in a coin laundry.
predicates:
  in-basket load: the load lies in the basket
  in-washer load washer: the load is inside the washer
  washer-empty washer: nothing is in the washer
  dirty load: the load is dirty
  wet load: the load is wet
  folded load: the load has been folded
  have-coin coin: the customer has the coin
  paid washer: the washer has been paid for
actions:
  load-washer:
    - in-basket l, washer-empty w, dirty l => in-washer l w, not in-basket l, not washer-empty w
    - Put dirty clothes into a washer.
    - The customer takes a dirty load out of the basket and stuffs it into a washer that has nothing in it. The washer is then occupied by that load.
  insert-coin:
    - have-coin c, not paid w => paid w, not have-coin c
    - Pay for a machine with a coin.
    - A coin is dropped in the slot of a washer that has not been paid for yet. The coin is gone and the machine is ready to start.
  run-cycle:
    - in-washer l w, paid w, dirty l => wet l, not dirty l, not paid w
    - Run the washer so the clothes come out clean.
    - With a dirty load inside and the fee paid, the washer runs its programme. The clothes end up wet and no longer dirty, and the payment is used up.
  unload-washer:
    - in-washer l w => in-basket l, washer-empty w, not in-washer l w
    - Take the clothes back out of the washer.
    - The load is pulled from the drum and dropped in the basket, which leaves the washer vacant for the next customer.
  dry:
    - in-basket l, wet l => not wet l
    - Dry the wet clothes.
    - Damp clothes waiting in the basket are aired until they are not wet any more. They stay in the basket.
  fold:
    - in-basket l, not wet l, not dirty l => folded l
    - Fold clean, dry laundry.
    - A load in the basket can be folded, provided that it is neither wet nor dirty.
init: in-basket shirts, dirty shirts, washer-empty w1, have-coin c1
goal: folded shirts
