description: Villagers in a line pass pails from a pond to a burning barn.
predicates:
  holds person pail: the person has the pail
  free person: the person has nothing in hand
  ahead person person: the second person stands one place nearer the fire than the first
  full pail: the pail has water in it
  at-pond person: the person stands at the water's edge
  at-fire person: the person faces the flames
  blaze level: the fire is at this level
  succ level level: the second level is one above the first
actions:
  pass-up:
    - holds a p, full p, ahead a b, free b => holds b p, free a, not holds a p, not free b
    - Pass water towards the fire.
    - A villager holding a full pail gives it to the neighbour one place nearer the fire, provided that neighbour has nothing in hand. As a result the neighbour holds the pail and is occupied, while the giver no longer has it and is free again.
  pass-back:
    - holds a p, not full p, ahead b a, free b => holds b p, free a, not holds a p, not free b
    - Send an empty pail back.
    - Villager ?a hands pail ?p to ?b, where ?a stands one place nearer the fire than ?b. The pail must be empty and in the hands of ?a, and ?b must be free. Then ?b has the pail and is not free, and ?a is free and without it.
  cross-pails:
    - ahead a b, holds a p, holds b q, full p, not full q => holds a q, holds b p, not holds a p, not holds b q
    - Trade a full pail for an empty one.
    - Two neighbours in the line exchange pails in one movement. The one farther from the fire must have a full pail and the one nearer must have an empty one. Each finishes with the other's pail in place of their own, so neither gets a free hand.
  dip-and-pass:
    - at-pond a, holds a p, not full p, ahead a b, free b => full p, holds b p, free a, not holds a p, not free b
    - Scoop water and hand it on.
    - The villager at the water's edge dips the empty pail they hold and swings it to the next person towards the fire, who must be empty-handed. The pail is now full and has changed hands, leaving the dipper free and the receiver occupied.
  throw:
    - at-fire a, holds a p, full p, blaze h, succ l h => blaze l, not blaze h, not full p
    - Throw water on the flames.
    - Imagine standing at the head of the line, facing the flames with a full pail. The action lets you hurl the water, provided there is a level just below the fire's present one. The fire drops from its present level to that one, and the pail, which you keep, is empty.
  relieve:
    - at-fire a, at-pond b, free a, free b => at-fire b, at-pond a, not at-fire a, not at-pond b
    - The two ends change duties.
    - The villager facing the flames and the villager at the pond exchange duties to spare the first from the heat. Neither may have anything in hand. Afterwards each is at the other's post and has left their own, and the fire is as high as before.
init: at-pond al, at-fire bea, ahead al bea, holds al p1, free bea, blaze l1, succ l0 l1
goal: blaze l0
