description: Camels are roped nose to tail and bear one bale each.
predicates:
  roped camel camel: the first camel is tied behind the second
  untied camel: the camel is tied behind no other
  tail-free camel: no camel is tied behind this one
  bears camel bale: the camel carries the bale
  unloaded camel: the camel carries nothing
  kneeling camel: the camel is down on its knees
  heavier bale bale: the first bale outweighs the second
actions:
  tie-on:
    - untied a, tail-free b, roped b c, not = a b => roped a b, not untied a, not tail-free b
    - Add a camel to a string.
    - A camel that follows no other is tied behind a different camel, which must have nothing behind it and must itself be tied behind a third. The newcomer is no longer untied, and the tail it is roped to is no longer free.
  cut-out:
    - roped b a, roped c b, unloaded b => roped c a, untied b, tail-free b, not roped b a, not roped c b
    - Remove a camel from the middle.
    - Camel ?b, carrying nothing, is taken from between ?a ahead and ?c behind. Both ropes are undone and ?c is tied behind ?a. Camel ?b then follows no camel and has none following it.
  shift-back:
    - roped b a, bears a x, unloaded b, kneeling a => bears b x, unloaded a, not bears a x, not unloaded b
    - Move a bale to the camel behind.
    - The bale on a kneeling camel is heaved onto the camel tied directly behind it, provided that one carries nothing. As a result the front camel is unloaded, and the rear camel bears the bale and is unloaded no longer.
  shift-ahead:
    - roped b a, bears b x, unloaded a, kneeling b => bears a x, unloaded b, not bears b x, not unloaded a
    - Move a bale to the camel ahead.
    - The bale on a kneeling camel is heaved onto the camel that it is tied behind, which must be carrying nothing. The camel ahead is then loaded with the bale, and the kneeling one is rid of it and carries nothing.
  rebalance:
    - roped b a, bears a x, bears b y, heavier y x => bears a y, bears b x, not bears a x, not bears b y
    - Put the heavier bale in front.
    - Imagine two loaded camels, one tied behind the other, with the rear one's bale outweighing the front one's. The drivers exchange the bales. Each camel loses its own and carries the other's, and neither has to kneel.
  couch:
    - roped b a, bears b x, not kneeling b, not kneeling a => kneeling b, kneeling a
    - Make a pair kneel.
    - A loaded camel is told to kneel, and its rope pulls down the camel it is tied behind. Both must be on their feet beforehand, and both are on their knees afterwards. The bale and the rope stay in place.
init: roped c2 c1, bears c2 salt, unloaded c1, tail-free c2, untied c1
goal: bears c1 salt
