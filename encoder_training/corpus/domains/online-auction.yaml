description: People sell things by auction.
predicates:
  owner user lot: the user owns the lot
  listed lot: the lot is up for auction
  no-bids lot: nobody has bid on the lot
  leading user lot: the user is the highest bidder
  won user lot: the user has won the lot
  paid-for lot: the lot has been paid for
  banned user: the user is barred from the site
actions:
  list:
    - owner u l, not listed l, not banned u => listed l, no-bids l
    - Put something up for sale.
    - An owner in good standing lists a lot that is not already on sale. It starts with no bids.
  first-bid:
    - listed l, no-bids l, not owner u l => leading u l, not no-bids l
    - Make the opening bid.
    - Anybody but the owner can bid on a listed lot that has no bids, and becomes the highest bidder.
  outbid:
    - listed l, leading v l, not leading u l, not owner u l => leading u l, not leading v l
    - Bid more than the current leader.
    - A user who neither owns the listed lot nor leads the bidding takes the lead from the one who does.
  withdraw:
    - listed l, no-bids l => not listed l, not no-bids l
    - Take an unwanted lot off sale.
    - As long as there are no bids, a listing can be removed along with its empty bid record.
  hammer:
    - listed l, leading u l => won u l, not listed l, not leading u l
    - Close the auction.
    - The listing ends and the highest bidder turns into the winner.
  pay:
    - won u l, not paid-for l => paid-for l
    - The winner pays.
    - The winner of a lot that is still unpaid transfers the price.
  ship:
    - owner v l, won u l, paid-for l => owner u l, not owner v l, not won u l
    - Send the lot to its buyer.
    - After payment the seller posts the lot. Ownership passes to the winner, whose claim is thereby met.
init: owner al vase, owner bea clock
goal: owner bea vase
