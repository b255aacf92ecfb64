description: How to make a hard cheese.
types: {stuff: milk culture rennet curds whey salt cheese, utensil: pot cloth mould}
predicates:
  have stuff: the maker has the foodstuff
  equipped utensil: the maker has the utensil
  warm milk: the milk has been heated
  soured milk: the milk has ripened
  drained curds: the whey has been strained off
  salted curds: the curds are salted
  aged cheese: the cheese is mature
  in-cellar: the maker is in the cellar
actions:
  heat-milk:
    - have milk, equipped pot, not in-cellar => warm milk
    - warm the milk in a pot
    - Upstairs, not in the cellar, the milk is heated gently in a pot.
  add-culture:
    - warm milk, have culture => soured milk, not have culture
    - stir the starter culture into the warm milk
    - The whole sachet of culture is added to warm milk, which sours.
  curdle:
    - have milk, soured milk, have rennet => have curds, have whey, not have milk, not have rennet
    - add rennet to separate curds and whey
    - Rennet splits the soured milk. Milk and rennet are both gone, and the maker has curds and whey instead.
  strain:
    - have curds, equipped cloth => drained curds
    - drain the curds through a cloth
    - The curds are hung in a cloth until they have drained.
  salt-curds:
    - drained curds, have salt => salted curds, not have salt
    - mix in the salt
    - Salt is worked into drained curds, leaving none over.
  press:
    - have curds, salted curds, equipped mould => have cheese, not have curds
    - press the curds in a mould
    - Salted curds are squeezed in the mould and turn into a cheese.
  go-downstairs:
    - not in-cellar => in-cellar
    - go down to the cellar
    - The maker, who was upstairs, takes the steps to the cellar.
  mature:
    - have cheese, in-cellar => aged cheese
    - let the cheese age in the cellar
    - In the cellar the maker stores the cheese until it is mature.
init: have milk1, have culture1, have rennet1, have salt1, equipped pot1, equipped cloth1, equipped mould1
goal: aged cheese1
