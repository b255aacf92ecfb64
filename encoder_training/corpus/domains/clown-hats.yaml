description: Clowns in a line snatch and swap hats.
predicates:
  wears clown hat: the hat is on the clown's head
  bareheaded clown: the clown wears no hat
  clutches clown hat: the hat is in the clown's hand
  empty-handed clown: the clown's hand is free
  right-of clown clown: the first clown stands just right of the second
  ducking clown: the clown is crouching
  on-floor hat: the hat lies in the sawdust
actions:
  doff:
    - wears c h, empty-handed c => clutches c h, bareheaded c, not wears c h, not empty-handed c
    - Take off your own hat.
    - A clown with a free hand lifts the hat from their own head and keeps hold of it. As a result the clown is bareheaded, and the hand, which now clutches the hat, is no longer free.
  snatch:
    - right-of v c, wears v h, empty-handed c, not ducking v => clutches c h, bareheaded v, not wears v h, not empty-handed c
    - Grab your neighbour's hat.
    - Clown ?c, with a free hand, whips hat ?h off the head of ?v, who stands just right of ?c and is not crouching. Afterwards ?v is bareheaded, and ?c clutches ?h and has no free hand.
  crown-left:
    - right-of c v, clutches c h, bareheaded v => wears v h, empty-handed c, not clutches c h, not bareheaded v
    - Put a hat on the clown to your left.
    - A clown plants the hat in their hand on the bare head of the clown just to their left. That neighbour is wearing it and is bareheaded no more, and the first clown's hand is free.
  switch-own:
    - wears c h, clutches c k, not ducking c => wears c k, clutches c h, not wears c h, not clutches c k
    - Swap the hat you wear for the one you hold.
    - Imagine an upright clown with one hat on and another in hand. In a blur the two change places. The hat that was held is now worn, and the hat that was worn is now held.
  knock-off:
    - right-of v c, wears v h, clutches c k, not ducking v => on-floor h, bareheaded v, ducking v, not wears v h
    - Swat your neighbour's hat off.
    - Using the hat in their hand, which they keep, a clown swats the hat off the upright clown just to their right. It falls in the sawdust, and the victim is left bareheaded and crouching.
  retrieve:
    - ducking c, on-floor h, bareheaded c => wears c h, not on-floor h, not bareheaded c, not ducking c
    - Pick a hat up and stand.
    - A crouching, bareheaded clown butts their head into a hat lying in the sawdust and straightens up wearing it. The hat is off the floor, and the clown is neither crouching nor bareheaded. No hand is needed.
init: wears bobo bowler, empty-handed bobo, right-of bobo zip, bareheaded zip
goal: wears zip bowler
