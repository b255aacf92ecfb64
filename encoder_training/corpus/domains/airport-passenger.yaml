description: A traveller gets from the kerb to a seat on a plane.
predicates:
  landside traveller: the traveller is in the public hall
  airside traveller: the traveller is past security
  booked traveller flight: the traveller has a booking on the flight
  has-pass traveller flight: the traveller has a boarding pass for the flight
  carries traveller bag: the traveller carries the bag
  oversize bag: the bag is too large for the cabin
  in-hold bag flight: the bag is checked on to the flight
  boarding flight: the flight is boarding
  seated traveller flight: the traveller sits on the plane
  departed flight: the flight has left
actions:
  check-in:
    - landside t, booked t f, not departed f => has-pass t f
    - Get a boarding pass at the desk.
    - In the public hall, a traveller booked on a flight that has not left is issued a boarding pass for it.
  drop-bag:
    - landside t, has-pass t f, carries t b, oversize b => in-hold b f, not carries t b
    - Hand over a large bag.
    - A traveller with a boarding pass, still landside, gives up an oversize bag that they are carrying. It goes in the hold of their flight.
  clear-security:
    - landside t, has-pass t f => airside t, not landside t
    - Go through security.
    - Showing a boarding pass, the traveller passes from the public hall to the secure side of the terminal.
  call-flight:
    - not boarding f, not departed f => boarding f
    - Announce that a flight is boarding.
    - Staff open the gate of a flight which is not boarding already and has not departed.
  board:
    - airside t, has-pass t f, boarding f => seated t f, not airside t, not has-pass t f
    - Get on the plane.
    - While the flight is boarding, a traveller who is past security surrenders their pass, leaves the terminal and takes a seat.
  take-off:
    - boarding f => departed f, not boarding f
    - The flight leaves.
    - Boarding ends and the aircraft departs.
init: landside lee, booked lee f9, carries lee trunk, oversize trunk
goal: seated lee f9, in-hold trunk f9, departed f9
