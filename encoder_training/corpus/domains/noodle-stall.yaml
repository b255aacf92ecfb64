description: A street stall makes noodle bowls to order.
types: {portion: noodles broth topping}
predicates:
  in_pantry portion: the portion is in the pantry
  bowl_clean bowl: the bowl is clean and empty
  has_noodles bowl: the bowl contains noodles
  has_broth bowl: the bowl contains broth
  garnished bowl: the bowl has a topping
  pot_boiling: the water is boiling
  cooked noodles: the noodles are soft
  sold bowl: the bowl has been sold
actions:
  boil_water:
    - not pot_boiling => pot_boiling
    - Bring the pot to the boil.
    - The burner is lit under the cold pot until it boils.
  cook_noodles:
    - in_pantry noodles, pot_boiling => cooked noodles, not in_pantry noodles
    - Boil a portion of noodles.
    - Noodles are taken from the pantry and dropped in the boiling pot, where they cook.
  fill_bowl:
    - cooked noodles, bowl_clean b => has_noodles b, not bowl_clean b, not cooked noodles
    - Put cooked noodles in a bowl.
    - The cooked portion is tipped into a clean bowl. The portion is used and the bowl is not clean any more.
  ladle_broth:
    - in_pantry broth, has_noodles b, not has_broth b => has_broth b, not in_pantry broth
    - Pour broth over the noodles.
    - A bowl with noodles but no broth gets a portion of broth from the pantry.
  garnish:
    - in_pantry topping, has_broth b => garnished b, not in_pantry topping
    - Add a topping.
    - A topping from the pantry is scattered on a bowl that already has broth.
  sell:
    - has_noodles b, has_broth b, garnished b => sold b, not has_noodles b, not has_broth b, not garnished b
    - Hand a finished bowl to a customer.
    - A bowl with noodles, broth and topping is sold, and all three are eaten.
  wash_up:
    - sold b => bowl_clean b, not sold b
    - Wash a used bowl.
    - A bowl that was sold comes back and is washed, ready to use again.
init: in_pantry noodles1, in_pantry broth1, in_pantry topping1, bowl_clean b1
goal: sold b1
