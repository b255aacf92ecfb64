description: Customers borrow against their valuables at a pawnbroker's counter.
predicates:
  carries customer item: the customer has the item on them
  valued item: the broker has put a price on the item
  id-shown customer: the customer has proved who they are
  in-safe item: the item is in the safe
  ticket customer item: the customer holds the pledge ticket for the item
  has-cash customer: the customer has money
  overdue item: the loan on the item has run out
  in-window item: the item is on sale in the window
actions:
  show-id:
    - not id-shown c => id-shown c
    - Prove who you are.
    - New face at the counter, get a passport or licence off them. Only needs doing the once.
  appraise:
    - carries c i => valued i
    - Have your item priced.
    - Loupe and scales on whatever the customer's brought in, name a figure, hand it straight back.
  pledge:
    - carries c i, valued i, id-shown c => in-safe i, ticket c i, has-cash c, not carries c i
    - Pawn it for a loan.
    - Priced and ID seen? Then the goods go in the safe and the customer walks off with notes and a ticket.
  sell-outright:
    - carries c i, valued i, id-shown c => in-window i, has-cash c, not carries c i
    - Sell it to the shop for good.
    - No ticket on this one. Identified customer gives up a priced piece, takes the money, and it goes straight on display.
  lapse:
    - in-safe i, not overdue i => overdue i
    - The loan term ends.
    - Six months in the safe and a loan that was current has run out. Nothing gets moved yet.
  redeem:
    - ticket c i, has-cash c, in-safe i, not overdue i => carries c i, not ticket c i, not has-cash c, not in-safe i
    - Pay up and get your thing back.
    - Customer hands over stub and money while still within term. Fetch the piece out and give it to them.
  forfeit:
    - in-safe i, overdue i, ticket c i => in-window i, not in-safe i, not ticket c i, not overdue i
    - Put an unclaimed pledge on sale.
    - Expired pledges come out of the safe and go in the window. Cancel the customer's ticket and strike the late loan off.
  buy:
    - in-window i, has-cash c => carries c i, not in-window i, not has-cash c
    - Buy something from the window.
    - Anyone with the money can have a piece off the display, no papers wanted. They leave with it and an empty wallet.
init: carries mo ring, in-window guitar
goal: carries mo guitar
