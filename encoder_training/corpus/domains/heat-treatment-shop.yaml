description: Steel parts are hardened and tempered in batch ovens.
predicates:
  on-table part: the part is on the work table
  inside part oven: the part is in the oven
  free oven: the oven has room
  high-heat oven: the oven is set for hardening
  glowing part: the part is red hot
  hard part: the part is hardened
  brittle part: the part would crack easily
  oily part: the part is covered in quench oil
  certified part: the part has a hardness report
actions:
  turn-up:
    - free o, not high-heat o => high-heat o
    - Make the oven hotter.
    - Empty oven on the low setting, dial it to 850.
  turn-down:
    - free o, high-heat o => not high-heat o
    - Make the oven cooler.
    - Nothing in it and it's on high, so drop it to 200 and prop the door a while.
  load:
    - on-table p, free o, not oily p => inside p o, not on-table p, not free o
    - Put a part in the oven.
    - Off the table and in, one job per oven. No oil on it or you'll smoke the shop out.
  soak:
    - inside p o, high-heat o => glowing p
    - Heat it red.
    - Leave it in an oven on high, an hour per inch, till it's cherry right through.
  quench:
    - inside p o, glowing p => hard p, brittle p, oily p, on-table p, free o, not inside p o, not glowing p
    - Dunk it in oil.
    - Snatch it out red hot, plunge it, stand it on the table to drip. Comes out hard and fragile as glass.
  degrease:
    - on-table p, oily p => not oily p
    - Wash the oil off.
    - Greasy parts on the table get a scrub in hot detergent.
  temper:
    - inside p o, not high-heat o, brittle p => on-table p, free o, not brittle p, not inside p o
    - Toughen it with gentle heat.
    - Two hours in a low oven takes the brittleness out and keeps the hardness. Back on the table after.
  rockwell:
    - on-table p, hard p, not brittle p => certified p
    - Test how hard it is.
    - Hardened and toughened part goes under the diamond at the table, and you write out the ticket.
init: on-table punch, free o1
goal: certified punch
