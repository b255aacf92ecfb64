description: Visitors get into a music festival and pay with chipped wristbands.
predicates:
  has_ticket fan: the fan has an unused ticket
  banded fan: the fan wears a wristband
  bag_checked fan: security has searched the fan
  on_site fan: the fan is inside the fence
  topped_up fan: there is money on the fan's wristband
  vip fan: the fan has backstage rights
  watching fan stage: the fan is in the crowd at the stage
  full stage: the stage's field is at capacity
  has_shirt fan: the fan has a souvenir shirt
actions:
  pass_on_ticket:
    - has_ticket a, not has_ticket b => has_ticket b, not has_ticket a
    - Give your ticket to a friend.
    - Can't make it - mate hasn't got a ticket - transfer yours in the app - theirs now, not yours.
  get_band:
    - has_ticket f, not banded f => banded f, not has_ticket f
    - Swap your ticket for a wristband.
    - Bare wrist, valid ticket - steward cancels the ticket - crimps a band on.
  search:
    - not on_site f => bag_checked f
    - Have your bag searched.
    - Outside the fence - open your rucksack for security - get waved on as searched.
  enter:
    - banded f, bag_checked f => on_site f, not bag_checked f
    - Go through the gate.
    - Band on, search done - tap the turnstile - you're in - the search only counts for this one entry.
  top_up:
    - banded f => topped_up f
    - Load money on your band.
    - Works from your phone, inside or out - just need to be wearing a band - credit shows up at once.
  buy_shirt:
    - on_site f, topped_up f => has_shirt f, not topped_up f
    - Buy a T-shirt.
    - Merch tent's inside the grounds - no cash taken - tap your band - balance gone, shirt yours.
  join_crowd:
    - on_site f, not full s => watching f s
    - Go and watch a band.
    - Once you're in the grounds - head for a stage that still has room - find a spot in the audience.
  leave_crowd:
    - watching f s => not watching f s, not full s
    - Walk away from the stage.
    - Had enough - push out of the audience - that makes room there - you're still inside the festival.
init: has_ticket amy
goal: watching ben main, has_shirt ben
