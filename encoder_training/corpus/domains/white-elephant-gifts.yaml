description: Party guests open and steal presents in turn.
predicates:
  has guest gift: True if the guest holds the gift
  giftless guest: True if the guest holds nothing
  in-pile gift: True if the gift is still under the tree
  to-play guest: True if it is the guest's go
  then guest guest: True if the second guest plays after the first
  frozen gift: True if the gift cannot be stolen
  brought guest gift: True if the guest supplied the gift
actions:
  open-gift:
    - to-play a, giftless a, in-pile g, not brought a g, then a b => has a g, to-play b, not giftless a, not in-pile g, not to-play a
    - Take a present from the pile.
    - The empty-handed guest whose go it is takes a gift from under the tree, though not one they supplied. They hold it, so are empty-handed no more, and it is out of the pile. The go passes from them to the next guest in order.
  steal:
    - to-play a, giftless a, has b g, not frozen g => has a g, giftless b, to-play b, not has b g, not giftless a, not to-play a
    - Steal a present.
    - On their go, a guest with nothing takes a gift from its holder, provided it is not frozen. As a result the thief has the gift and is no longer empty-handed, the victim has nothing, and the go passes from the thief to the victim.
  forced-swap:
    - to-play a, has a g, has b h, not frozen h => has a h, has b g, frozen h, not has a g, not has b h
    - Swap your present for another's.
    - Guest ?a, whose go it is, gives their gift ?g to ?b and takes ?h from ?b in exchange. Gift ?h must not be frozen, and becomes frozen. Neither keeps their former gift, and it is still the go of ?a.
  put-back:
    - to-play a, has a g, in-pile h, not frozen g => has a h, in-pile g, not has a g, not in-pile h
    - Exchange with the pile.
    - Imagine disliking your present. On your go you may return it under the tree, provided it is not frozen, and take another from there. The old gift is in the pile and not yours, and the new one is yours and out of the pile.
  stick:
    - to-play a, has a g, then a b => frozen g, to-play b, not to-play a
    - Keep your present and pass.
    - The guest whose go it is declares that they will keep the gift they hold, which makes it safe from theft. Their go ends, and the guest who comes after them in the order of play is up next.
  give-on:
    - has a g, brought a g, then a b, giftless b => has b g, giftless a, not has a g, not giftless b
    - Pass on your own present.
    - A guest who finds themselves holding the gift they supplied hands it to the next guest in order, if that guest has nothing. This may happen out of turn. The giver is left empty-handed, and the next guest holds the gift.
init: to-play al, giftless al, giftless bo, in-pile mug, then al bo, then bo al
goal: has bo mug
