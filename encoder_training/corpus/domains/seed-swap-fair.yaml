description: Gardeners trade seed packets at a swap fair and keep a balance of credits.
predicates:
  owns grower packet: the grower has the packet
  on-table packet: the packet is on the common table
  credit grower amount: the grower's balance
  more amount amount: the first amount is one greater than the second
  wants grower packet: the grower would like the packet
  rare packet: the packet is a heritage variety
  owes grower grower: the first grower owes the second a packet
actions:
  donate:
    - owns g p, not rare p, credit g l, more h l => on-table p, credit g h, not owns g p, not credit g l
    - Put a packet on the table for a credit.
    - A grower lays one of their own packets on the common table, provided it is not a heritage variety. They cease to own it, and their balance is replaced by the amount one greater than it was.
  redeem:
    - on-table p, wants g p, credit g h, more h l => owns g p, credit g l, not on-table p, not credit g h, not wants g p
    - Spend a credit on a packet.
    - Grower ?g takes from the table a packet ?p that they want. Their balance drops from ?h to ?l, ?h being one greater than ?l. The packet is off the table and belongs to ?g, whose wish for it is satisfied.
  barter:
    - owns a p, owns b q, wants a q, wants b p => owns a q, owns b p, not owns a p, not owns b q, not wants a q, not wants b p
    - Swap packets directly.
    - Imagine two growers who each want a packet the other has. The action lets them trade one for one. As a result each owns the packet they wanted, wants it no longer, and has parted with the one they brought. No credits are involved.
  advance:
    - owns a p, wants b p, not owes b a => owns b p, owes b a, not owns a p, not wants b p
    - Give a packet on trust.
    - One grower gives a packet to another who wants it and is not already in debt to them. The packet changes owner and the receiver's wish is met, but the receiver now owes the giver a packet in return.
  repay:
    - owes b a, owns b p, wants a p => owns a p, not owns b p, not owes b a, not wants a p
    - Settle a debt with a packet.
    - A grower who owes another a packet hands over one of their own that the creditor wants. The creditor owns it and stops wanting it, the debtor no longer has it, and the debt between the two is cancelled.
  table-swap:
    - owns g p, rare p, on-table q => owns g q, on-table p, not owns g p, not on-table q
    - Trade a rare packet for any on the table.
    - The owner of a heritage packet may leave it on the common table and take any packet that lies there, wanted or not. The heritage packet is then on the table and not theirs, and the chosen one is theirs and off the table.
init: owns al peas, on-table kale, wants al kale, credit al n0, more n1 n0
goal: owns al kale
