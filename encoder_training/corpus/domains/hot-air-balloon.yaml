description: A balloon changes height to find winds that blow the right way.
predicates:
  above field: the balloon is over the field
  altitude layer: the balloon is in the layer of air
  higher layer layer: the second layer is just above the first
  lowest layer: the layer is next to the ground
  wind layer field field: in the layer, the wind blows from the first field to the second
  grounded: the basket is on the ground
  gas-left cylinder: the cylinder has gas
  ballast-aboard: there is a sandbag in the basket
  has-pylons field: power lines cross the field
actions:
  lift-off:
    - grounded, gas-left c, lowest l => altitude l, not grounded, not gas-left c
    - Take off.
    - Burning a cylinder of gas raises the balloon from the ground to the lowest layer.
  burn:
    - altitude a, higher a b, gas-left c => altitude b, not altitude a, not gas-left c
    - Use the burner to climb.
    - The pilot empties a gas cylinder, and the balloon rises from its layer to the next higher one.
  drop-ballast:
    - altitude a, higher a b, ballast-aboard => altitude b, not altitude a, not ballast-aboard
    - Throw out the sandbag to climb.
    - With the sandbag overboard, the lighter balloon goes up one layer.
  vent:
    - altitude a, higher b a => altitude b, not altitude a
    - Let out hot air to sink.
    - Opening the vent takes the balloon down to the layer below.
  drift:
    - altitude l, above f, wind l f g => above g, not above f
    - Drift with the wind.
    - The wind in the balloon's layer carries it from over one field to over the next, at the same height.
  touch-down:
    - altitude l, lowest l, above f, not has-pylons f => grounded, not altitude l
    - Land in a field without power lines.
    - From the lowest layer the balloon settles on the field below, as long as no pylons stand there.
init: grounded, above park, lowest low, higher low high, wind high park meadow, gas-left c1, ballast-aboard
goal: grounded, above meadow
