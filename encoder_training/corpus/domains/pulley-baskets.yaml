description: Tenants send things up and down a house in baskets joined over a pulley.
predicates:
  hangs basket floor: the basket is at the floor
  over floor floor: the first floor is just above the second
  paired basket basket: the first basket is the counterweight of the second
  inside parcel basket: the parcel is in the basket
  empty basket: the basket holds nothing
  sill parcel floor: the parcel is on the window sill of the floor
  tied basket: the basket is tied off
actions:
  fill:
    - hangs b f, sill p f, empty b, tied b => inside p b, not sill p f, not empty b
    - Load a basket.
    - Put a parcel from a window sill in an empty basket hanging at that floor. The basket has to be tied off first. The parcel is then in the basket and off the sill, and the basket is not empty.
  unpack:
    - hangs b f, inside p b, tied b => sill p f, empty b, not inside p b
    - Unload a basket.
    - Lift the parcel out of a tied-off basket and leave it on the sill of the floor where the basket hangs. The basket is empty afterwards and remains tied. The parcel is no longer in it.
  haul-up:
    - hangs b f, over g f, tied b => hangs b g, not hangs b f, not tied b
    - Untie and raise a basket.
    - A basket that is tied off is untied and hauled from its floor to the one just above. It then hangs at the upper floor rather than the lower, swinging free, along with anything that is in it.
  lower-and-tie:
    - hangs b f, over f g, not tied b => hangs b g, tied b, not hangs b f
    - Lower a basket and make it fast.
    - Basket ?b, which must be swinging free, is let down from floor ?f to the floor ?g just below and tied off there. It is no longer at ?f. It may be either loaded or empty.
  counterpoise:
    - paired a b, hangs a f, hangs b g, over f g, not empty a, empty b => hangs a g, hangs b f, not hangs a f, not hangs b g
    - A loaded basket pulls up an empty one.
    - Imagine a loaded basket hanging one floor above the empty basket whose counterweight it is. The loaded one sinks and the empty one rises. As a result they have exchanged floors, each leaving the floor where it hung.
  tip-across:
    - hangs a f, hangs b f, inside p a, empty b => inside p b, empty a, not inside p a, not empty b
    - Move a parcel between baskets.
    - When two baskets hang at the same floor, the parcel in one may be tipped into the other, which must be empty. Neither has to be tied. The first is left empty and the second now contains the parcel.
init: hangs b1 f0, sill loaf f0, empty b1, tied b1, over f1 f0
goal: inside loaf b1, hangs b1 f1
