description: A new cat is introduced to a resident cat by stages. No stage between two cats may be attempted while the one being introduced is stressed.
predicates:
  confined cat room: the cat is shut in the room
  adjoins room room: the first room shares a door with the second
  stressed cat: the cat is anxious
  smells-of blanket cat: the blanket carries the cat's scent
  knows-scent cat cat: the first cat knows the smell of the second
  has-seen cat cat: the first cat has seen the second
  accepts cat cat: the first cat tolerates the second
  gated room: the room's doorway has a mesh gate
actions:
  play:
    - stressed c => not stressed c
    - calm a cat with play
    - Ten minutes with a feather wand and an anxious cat relaxes.
  rub-blanket:
    - not stressed c => smells-of b c
    - get a cat's scent on a blanket
    - Stroke the cheeks of a relaxed cat with a blanket so that it picks up the smell.
  offer-blanket:
    - smells-of b other, not stressed c, not = c other => knows-scent c other, stressed c, not smells-of b other
    - let a cat sniff the other's blanket
    - Cat ?c sleeps on a blanket scented by a different cat ?other. It learns the smell and is rather put out; the scent wears off the blanket.
  fit-gate:
    - not gated r => gated r
    - put a gate in the doorway
    - A tall mesh gate is wedged in a doorway which had none.
  peek:
    - confined c a, confined d b, adjoins a b, gated a, knows-scent c d, not stressed c => has-seen c d
    - let one cat look at the other
    - Through the gate on its own room, ?c watches ?d in the room next door. It should already know that cat by smell.
  meet:
    - confined c a, confined d b, has-seen c d, not stressed c => confined c b, accepts c d, not confined c a
    - put the cats together
    - Having had a look at ?d before, ?c is let out of its room into the other's, and puts up with the company.
init: confined mog spare, confined tom hall, adjoins spare hall, stressed mog
goal: accepts mog tom
