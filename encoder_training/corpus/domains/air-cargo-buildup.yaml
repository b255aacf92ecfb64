description: Freight is built onto pallets and loaded into a freighter's hold.
predicates:
  in_shed shipment: Shipment waiting in the shed
  screened shipment: Security check passed
  stacked shipment uld: Shipment on the pallet
  netted uld: Net fitted
  weighed uld: Pallet weight recorded
  landside uld: Pallet still in the terminal
  stowed uld bay: Pallet's place in the hold
  taken bay: Bay occupied
  doorway bay: Bay at the cargo door
  aft_of bay bay: The first bay is right behind the second
  latched uld: Floor locks raised
actions:
  screen:
    - in_shed s, not screened s => screened s
    - X-ray the freight.
    - An unchecked consignment in the shed is passed through the scanner and marked secure.
  build:
    - in_shed s, screened s, landside u, not netted u => stacked s u, not in_shed s, not weighed u
    - Stack freight on a pallet.
    - A secure consignment is placed on an un-netted pallet in the terminal. Any weight recorded for the pallet ceases to be valid.
  net:
    - stacked s u, not netted u => netted u
    - Throw a net over it.
    - A pallet bearing freight, and as yet unrestrained, is covered and the net hooked down.
  weigh:
    - netted u, landside u => weighed u
    - Weigh the pallet.
    - The gross mass of a netted pallet is recorded on the terminal's floor scale.
  load:
    - landside u, weighed u, doorway b, not taken b => stowed u b, taken b, not landside u
    - Lift the pallet into the plane.
    - A pallet of known mass is taken from the terminal and raised into the door position, which shall be vacant.
  roll_aft:
    - stowed u a, aft_of b a, not taken b, not latched u => stowed u b, taken b, not stowed u a, not taken a
    - Slide the pallet further back.
    - An unlocked pallet is driven from its position to the vacant one directly behind, releasing the former.
  latch:
    - stowed u b => latched u
    - Lock the pallet down.
    - Floor locks are raised on all sides of a pallet that is in the hold.
init: in_shed s1, landside u1, doorway b1, aft_of b2 b1
goal: stowed u1 b2, latched u1
