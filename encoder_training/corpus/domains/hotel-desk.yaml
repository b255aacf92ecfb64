description: A hotel checks guests in and out.
predicates:
  in_lobby guest: the guest is in the lobby
  reserved guest suite: the suite is reserved for the guest
  unbooked suite: nobody has reserved the suite
  staying guest suite: the guest is staying in the suite
  tidy suite: the suite has been cleaned
  owes_bill guest: the guest has an unpaid bill
  left guest: the guest has left the hotel
actions:
  reserve:
    - unbooked s => reserved g s, not unbooked s
    - Book a suite for a guest.
    - A suite that nobody has booked is put down in the guest's name and is not available to others.
  cancel:
    - reserved g s => unbooked s, not reserved g s
    - Cancel a booking.
    - The guest's reservation is struck out and the suite can be booked again.
  check_in:
    - in_lobby g, reserved g s, tidy s => staying g s, owes_bill g, not in_lobby g, not reserved g s, not tidy s
    - A guest moves into the suite they reserved.
    - A guest in the lobby with a reservation for a cleaned suite goes up to it. The reservation is used, the suite stops being tidy, and a bill is opened.
  settle_bill:
    - owes_bill g => not owes_bill g
    - Pay the bill.
    - A guest who owes money pays at the desk and owes nothing afterwards.
  check_out:
    - staying g s, not owes_bill g => left g, unbooked s, not staying g s
    - A guest who has paid leaves.
    - With no bill outstanding, the guest gives up their suite and departs. The suite is open for booking.
  housekeep:
    - not tidy s => tidy s
    - Clean a suite.
    - The staff make up an untidy suite.
init: in_lobby ida, unbooked s12
goal: left ida, tidy s12
