description: A florist makes up bouquets for customers.
predicates:
  boxed bunch: the stems are still in the wholesaler's box
  in_water bunch: the stems stand in a bucket
  thorny bunch: the stems have thorns
  wilted bunch: the flowers droop
  wants order bunch: the order asks for those flowers
  tied order: the bouquet for the order is made
  wrapped order: the bouquet is in paper
  has_card order: a message is attached
  sent order: the bouquet has left the shop
actions:
  unbox:
    - boxed b => in_water b, not boxed b
    - Unpack the flowers.
    - Morning delivery. Get the stems out of the carton and stand them in a bucket straight away.
  strip:
    - in_water b, thorny b => not thorny b
    - Take off the thorns.
    - Prickly stems from the bucket get a run of the knife till smooth, then back in they go.
  revive:
    - in_water b, wilted b => not wilted b
    - Perk up drooping flowers.
    - Heads hanging in the bucket? Recut the ends, give them an hour in the cool and they'll be fresh again.
  tie:
    - wants o b, in_water b, not thorny b, not wilted b => tied o, not in_water b
    - Make the bouquet.
    - Lift the flowers the order asks for out of their bucket and spiral them. Fresh and smooth stems only, please.
  wrap:
    - tied o, not wrapped o => wrapped o
    - Wrap it up.
    - Two sheets of brown paper round a finished bouquet that's still bare, and a bit of raffia.
  add_card:
    - wrapped o => has_card o
    - Attach the message.
    - Write out the customer's words and staple them to the paper, so the paper needs to be on first.
  send_out:
    - tied o, wrapped o, has_card o => sent o, not tied o
    - Hand it to the driver.
    - Made, papered and carded, the bouquet comes off the bench and goes out of the door.
init: boxed roses, thorny roses, wants o1 roses
goal: sent o1
