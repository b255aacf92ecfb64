description: Guests share a cheese fondue at the table.
predicates:
  rubbed pot: the pot has been rubbed with garlic
  cheese-in pot: there is cheese in the pot
  molten pot: the pot's contents have melted
  sits-on pot burner: the pot is on the burner
  flame burner: the burner is alight
  on-fork cube guest: the bread cube is on the guest's fork
  in-bowl cube: the bread cube is in the bread bowl
  fork-bare guest: the guest's fork has nothing on it
  dipped cube: the cube is coated in cheese
  fed guest: the guest has eaten
  owes-forfeit guest: the guest must pay a forfeit
actions:
  rub-garlic:
    - not cheese-in p => rubbed p
    - rub the pot with garlic
    - While the pot is still empty, a cut clove is wiped round the inside.
  add-cheese:
    - rubbed p => cheese-in p
    - tip in the grated cheese
    - Gruyere, which the host insists on buying from one particular stall, goes into the garlicky pot. Whether the burner is going makes no difference yet.
  light:
    - not flame b => flame b
    - light the burner
    - A match is put to the unlit spirit burner.
  melt:
    - cheese-in p, sits-on p b, flame b => molten p
    - melt the cheese
    - With the pot of cheese standing over a live flame, stir in figures of eight until it is runny.
  spear:
    - fork-bare g, in-bowl c => on-fork c g, not fork-bare g, not in-bowl c
    - skewer a piece of bread
    - A guest with an empty fork stabs one cube out of the bowl.
  dunk:
    - on-fork c g, molten p => dipped c
    - dip the bread
    - The guest swirls the speared cube through melted cheese. It stays on the fork and comes up coated.
  lose-bread:
    - on-fork c g, molten p => fork-bare g, owes-forfeit g, not on-fork c g
    - drop your bread in the pot
    - The cube slips off into the molten cheese. By Swiss custom its owner, left with a naked fork, has to buy the next bottle.
  eat:
    - on-fork c g, dipped c => fed g, fork-bare g, not on-fork c g
    - eat the bread
    - The guest eats the cheesy cube off their fork.
init: sits-on caquelon b1, in-bowl c1, fork-bare urs
goal: fed urs
