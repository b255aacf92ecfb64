description: The player gives a muddy dog a bath. Nothing can be done to the dog unless the player is in the same place as it.
types: {object: shampoo towel comb biscuit hose lead}
predicates:
  player_at place: Player location
  dog_at dog place: Dog location
  inventory object: Things carried
  tub_in place: Tub location
  soaked dog: Wet coat
  sudsy dog: Lathered coat
  muddy dog: Dirty coat
  tangled dog: Knotted coat
  damp object: Wet object
  settled dog: Calm dog
actions:
  lead_dog:
    - player_at a, dog_at d a, inventory lead => player_at b, dog_at d b, not player_at a, not dog_at d a
    - walk the dog somewhere on its lead
    - Using the lead, the player takes ?d from ?a to ?b, so that both arrive together.
  bribe:
    - player_at p, dog_at d p, inventory biscuit => settled d, not inventory biscuit
    - calm the dog with a treat
    - Hand over a biscuit. It is gobbled up at once and the dog stops fidgeting.
  hose_down:
    - player_at p, dog_at d p, tub_in p, inventory hose, settled d => soaked d
    - wet the dog in the tub
    - Where there is a tub, spray a calm dog with your hose until it is dripping.
  lather:
    - player_at p, dog_at d p, soaked d, inventory shampoo => sudsy d, not inventory shampoo
    - shampoo the dog
    - Squeeze the whole sachet of shampoo onto the wet coat and rub it into a foam. The mud won't shift until later.
  rinse_off:
    - player_at p, dog_at d p, sudsy d, inventory hose => not sudsy d, not muddy d
    - wash the suds away
    - The hose takes the foam off a lathered dog, and the dirt goes with it.
  towel_off:
    - player_at p, dog_at d p, inventory towel, not damp towel, not sudsy d => damp towel, not soaked d
    - rub the dog dry
    - Needs a dry towel and a dog with no soap left on it. The dog ends up dry, the towel sodden.
  comb_out:
    - player_at p, dog_at d p, inventory comb, not soaked d => not tangled d
    - comb the knots out
    - Once the coat is dry, tease out the mats with a comb.
init: player_at lawn, dog_at rex lawn, tub_in shed, muddy rex, tangled rex, inventory lead1, inventory biscuit1, inventory hose1, inventory shampoo1, inventory towel1, inventory comb1
goal: not muddy rex, not soaked rex, not tangled rex
