description: Dishes go round on a turntable at a banquet.
predicates:
  before dish diner: the dish is in front of the diner
  gap diner: no dish is in front of the diner
  left diner diner: the second diner sits on the left of the first
  portions dish num: the dish has that many portions left
  fewer num num: the first number is one less than the second
  served diner: the diner has food in their bowl
  elder diner: the diner is a guest of honour
actions:
  push-left:
    - before d a, left a b, gap b, served a => before d b, gap a, not before d a, not gap b
    - Send a dish to the left.
    - A diner who already has food in their bowl pushes the dish in front of them to the diner on their left, provided that diner has no dish. As a result the neighbour has the dish before them, and the pusher has a gap instead.
  push-right:
    - before d a, left b a, gap b, elder b => before d b, gap a, not before d a, not gap b
    - Send a dish to the right.
    - A dish may go against the usual direction only for a guest of honour. It moves from diner ?a to ?b, on whose left ?a sits and who must be such a guest with no dish. Then ?a has no dish and ?b has this one.
  help-self:
    - before d a, not served a, portions d h, fewer l h => served a, portions d l, not portions d h
    - Take a portion.
    - A diner whose bowl is empty takes food from the dish in front of them. Their bowl is filled, and the number of portions in the dish goes from its present value to one less. The dish stays where it is.
  serve-elder:
    - before d a, left a b, elder b, portions d h, fewer l h => served b, portions d l, not portions d h
    - Serve the honoured neighbour.
    - Imagine a guest of honour sitting on your left. You may serve them from the dish in front of you, even if they have food already. They then have food in their bowl, and the dish's count is replaced by one fewer.
  trade-dishes:
    - before d a, before e b, left a b => before d b, before e a, not before d a, not before e b
    - Neighbours swap dishes.
    - A diner and the one on their left each have a dish in front of them, and exchange the two. Each dish leaves its diner and comes to be in front of the other. Nobody is served by this.
  give-bowl:
    - served a, left a b, not served b, gap b, not elder a => served b, not served a
    - Give your food to a neighbour.
    - A diner who is not a guest of honour tips the food from their own bowl into that of the diner on their left, who has neither food nor a dish in front of them. The neighbour has food and the giver has none.
init: before duck li, left li wu, gap wu, portions duck n1, fewer n0 n1
goal: before duck wu
