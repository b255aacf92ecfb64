description: tie-dye a T-shirt
types: {item: shirt bands dye powder water bag gloves}
predicates:
  have item: the item is at hand
  soaked shirt: the shirt is wet
  tied shirt: the shirt is bound with rubber bands
  dyed shirt: the shirt has dye on it
  set shirt: the colour has become permanent
  rinsed shirt: the loose dye is washed out
  gloves_on: you are wearing gloves
actions:
  soak:
    - have shirt, have water => soaked shirt
    - wet the shirt
    - The shirt is dipped in some of the water.
  bind:
    - soaked shirt, have bands => tied shirt, not have bands
    - twist the shirt and tie it with rubber bands
    - All the bands are wound round the wet shirt.
  put_on_gloves:
    - have gloves => gloves_on, not have gloves
    - wear gloves
    - The gloves go from the table on to your hands.
  mix_dye:
    - have powder, have water, gloves_on => have dye, not have powder
    - dissolve the powder in water
    - Wearing gloves, you stir the powder in water to make dye.
  squirt_dye:
    - tied shirt, have dye, gloves_on => dyed shirt, not have dye
    - apply the dye
    - With gloves on, you use all the dye on the tied shirt.
  leave_overnight:
    - dyed shirt, have bag => set shirt
    - let the shirt sit in a bag
    - The dyed shirt spends the night in a bag, and the colour sets.
  untie_and_rinse:
    - set shirt, tied shirt, have water => rinsed shirt, not tied shirt
    - remove the bands and rinse
    - After the colour has set, the shirt is untied and rinsed in water.
init: have shirt1, have water1, have bands1, have gloves1, have powder1, have bag1
goal: rinsed shirt1
