description: Jugglers pass clubs from hand to hand.
predicates:
  grips hand club: the hand holds the club
  open hand: the hand is empty
  flying club hand: the club is in the air heading for the hand
  mate hand hand: the two hands belong to one juggler
  faces hand hand: the first hand is opposite the second, which is a partner's
  awaited hand: a club is on its way to the hand
  dropped club: the club is on the floor
actions:
  self-throw:
    - grips a c, mate a b, not awaited b => flying c b, awaited b, open a, not grips a c
    - Toss a club to your other hand.
    - A hand tosses the club it holds towards the other hand of the same juggler, provided no club is already on its way there. The club is then airborne for that hand, which is expecting it, and the throwing hand has let go and is empty.
  pass-throw:
    - grips a c, faces a b, not awaited b => flying c b, awaited b, open a, not grips a c
    - Toss a club to your partner.
    - Hand ?a throws its club ?c to the partner's hand ?b that it is opposite. Nothing may yet be heading for ?b. Afterwards ?c is flying to ?b, ?b has a club on its way, and ?a is empty and does not hold ?c.
  hand-off:
    - grips a c, mate a b, open b => grips b c, open a, not grips a c, not open b
    - Place a club in your other hand.
    - Without any throw, the juggler puts a club from one hand straight into their own other hand, which must be empty. The receiving hand holds the club and is full, and the giving hand is empty. Nothing goes into the air.
  catch-and-return:
    - flying c a, grips a d, faces a b => grips a c, flying d b, awaited b, not grips a d, not flying c a, not awaited a
    - Throw one club to catch another.
    - Imagine a club arriving at a hand that already holds one. The hand throws its old club to the partner's hand opposite, which now expects it, and grips the incoming club instead. The caught club is out of the air and nothing more is due at the catching hand.
  catch-across:
    - flying c a, mate a b, open b => grips b c, not open b, not flying c a, not awaited a
    - Catch with the wrong hand.
    - A club heading for one hand is snatched by the same juggler's other hand, which has to be empty. That hand now holds it and is full. The club is no longer in flight, and the intended hand has nothing on its way.
  collide:
    - flying c a, grips a d => dropped c, dropped d, open a, not flying c a, not grips a d, not awaited a
    - Two clubs clash and fall.
    - A club arrives at a hand that is still holding another, and knocks it loose. Both clubs end up on the floor, neither flying nor held. The hand is left empty and no longer has a club on its way to it.
init: grips l1 c1, faces l1 r2, mate r2 l2, open l2, open r2
goal: grips l2 c1
