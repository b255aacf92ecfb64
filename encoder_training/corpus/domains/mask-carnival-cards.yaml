description: A bluffing card game set at a masked ball.
predicates:
  wears player mask: the player has the mask card in front of them
  on-table mask: the mask card lies in the middle
  exposed player: the player's card is face up
  knows player player: the first player has seen the second's card
  has-fan player: the player has a fan token
  royal mask: the mask is the monarch's
  has-rose player: the player has a victory rose
  dancing player player: the first player leads the second in a dance
actions:
  change-mask:
    - wears p old, on-table new => wears p new, on-table old, not wears p old, not on-table new, not exposed p
    - Trade your mask for one in the middle.
    - Discard your mask to the centre and take one that was lying there. You keep the new one face down, even if the last was showing.
  ask-to-dance:
    - not exposed a, not exposed b, not = a b => dancing a b
    - Invite someone to dance.
    - Choose another player and become their lead. Both of you must still have your cards hidden.
  peek:
    - dancing a b, not has-fan b => knows a b, not dancing a b
    - Sneak a look at your partner.
    - As the lead, look secretly at your partner's card, unless they have a fan to hide behind. The dance then ends.
  snatch-fan:
    - dancing a b, has-fan b, not has-fan a => has-fan a, not has-fan b
    - Steal your partner's fan.
    - If you lead and have no fan yourself, take the one your partner holds. You carry on dancing.
  unmask:
    - knows a b, not exposed b => exposed b, has-fan a, not knows a b
    - Reveal another player.
    - Name the hidden card of someone you have spied on. They turn it face up, your secret knowledge is spent, and you earn a fan.
  claim-throne:
    - wears p m, royal m, has-fan p, not exposed p => has-rose p, exposed p, not has-fan p
    - Show that you're the monarch and score.
    - If your concealed mask is the royal one, pay a fan and flip the card over to win a rose.
init: wears ana cat, wears bea owl, on-table king, royal king, has-fan bea
goal: has-rose ana
