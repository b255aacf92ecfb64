description: A vending machine sells snacks and is restocked.
predicates:
  in_slot snack slot: the snack is in the slot
  slot_empty slot: the slot is sold out
  credit: money has been inserted
  has_cash buyer: the buyer has a coin
  in_flap snack: the snack has dropped to the flap
  owns buyer snack: the buyer has the snack
  in_van snack: the snack is in the supplier's van
  front_open: the machine is open for service
actions:
  insert_coin:
    - has_cash b, not credit, not front_open => credit, not has_cash b
    - Put in a coin.
    - A buyer feeds their coin to a closed machine that shows no credit yet.
  refund:
    - credit => has_cash b, not credit
    - Get the coin back.
    - The return button cancels the credit and gives the buyer a coin.
  select:
    - credit, in_slot n s => in_flap n, slot_empty s, not credit, not in_slot n s
    - Choose a snack.
    - The credit is spent, and the snack falls from its slot to the flap. The slot is empty.
  take_snack:
    - in_flap n => owns b n, not in_flap n
    - Take the snack out.
    - The buyer reaches in to the flap and gets the snack.
  open_front:
    - not front_open, not credit => front_open
    - Open the machine for service.
    - The supplier opens the closed machine, but not in the middle of a sale with credit showing.
  restock:
    - front_open, slot_empty s, in_van n => in_slot n s, not slot_empty s, not in_van n
    - Refill a slot.
    - With the front open, a snack from the van is loaded in an empty slot.
  close_front:
    - front_open => not front_open
    - Shut the machine.
    - The open front is closed.
init: slot_empty a1, in_van crisps, has_cash kit
goal: owns kit crisps
