description: A couple work out their guest list and table plan. Only guests who have accepted can be given a chair. A guest's printed place card is spoilt whenever that guest is moved.
predicates:
  invited guest: an invitation went to the guest
  accepted guest: the guest is coming
  assigned guest chair: the guest is down for the chair
  unplaced guest: the guest needs a chair
  taken chair: someone is down for the chair
  top_table chair: the chair is at the top table
  family guest: the guest is a close relative
  card_printed guest: the guest's place card is correct and printed
actions:
  post_invitation:
    - not invited g => invited g
    - Invite someone.
    - After a long evening of arguing over cousins and chairs, the couple address an envelope to someone who has not had one and post it.
  receive_yes:
    - invited g, not accepted g => accepted g, unplaced g
    - A guest says yes.
    - A reply comes from an invitee who had not yet confirmed. They are coming, and join the heap of names that need a seat.
  seat_ordinary:
    - accepted g, unplaced g, not taken c, not top_table c => assigned g c, taken c, not unplaced g
    - Give a guest a normal seat.
    - Close relatives tend to hope for better, but any seatless guest may be pencilled in on a spare chair away from the top table. Cards are printed later.
  seat_top:
    - accepted g, unplaced g, family g, top_table c, not taken c => assigned g c, taken c, not unplaced g
    - Put a relative at the top table.
    - The long table under the window, where the speeches are made, is for close kin. One who lacks a seat gets a vacant chair there.
  reseat:
    - assigned g a, not taken b, not top_table b => assigned g b, taken b, not assigned g a, not taken a, not card_printed g
    - Move a guest to a spare seat.
    - Plans change. A guest is rubbed out from one chair, which frees it, and written in on an empty one that is not at the top table.
  print_card:
    - assigned g c => card_printed g
    - Print a place card.
    - The stationer, who also did the invitations, runs off a gilt card for a guest whose chair has been chosen.
  drop_out:
    - assigned g c => not assigned g c, not taken c, not accepted g
    - A seated guest cancels.
    - Someone already on the plan rings to say they cannot come after all, so their chair is up for grabs. They remain on the list of those invited.
init: family gran, top_table c1
goal: assigned gran c1, card_printed gran
