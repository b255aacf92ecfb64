description: A family taps maples during the thaw and boils the sap to syrup.
predicates:
  mature maple: the maple is thick enough to tap
  tapped maple: a spout sticks in the maple's trunk
  hanging pail maple: the pail hangs under the maple's spout
  stacked pail: the pail waits in the sugar house
  brimming pail: the pail is brimming with sap
  thawing: the days are above freezing
  sap-ready: the evaporator holds sap
  syrup-made: a batch of syrup is finished
actions:
  set-spout:
    - mature m, not tapped m => tapped m
    - Tap a mature maple.
    - A spout is hammered into a maple that is thick enough. No tree gets a second one.
  hang-pail:
    - tapped m, stacked p => hanging p m, not stacked p
    - Hang a pail under a spout.
    - A pail leaves the stack and is hooked beneath the spout of a tapped maple.
  let-drip:
    - hanging p m, thawing => brimming p
    - Let the sap run during a thaw.
    - On thawing days, sap drips until the pail under the spout is brimming.
  gather-sap:
    - hanging p m, brimming p => sap-ready, stacked p, not hanging p m, not brimming p
    - Tip a brimming pail into the evaporator.
    - The brimming pail is unhooked from its maple and tipped into the evaporator, and then goes back on the stack.
  boil-down:
    - sap-ready => syrup-made, not sap-ready
    - Boil the sap to syrup.
    - All the sap that the evaporator holds boils away to one batch of syrup.
init: mature oldtree, stacked tin, thawing
goal: syrup-made
