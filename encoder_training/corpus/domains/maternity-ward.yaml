description: Midwives see mothers through from arrival to going home.
predicates:
  is-waiting mother: she is in the waiting area
  in-room mother room: she occupies the room
  is-ready room: the room is clean and unoccupied
  is-soiled room: the room needs cleaning
  is-delivery-suite room: the room is equipped for births
  in-labour mother: her contractions have begun
  has-epidural mother: she is numbed
  has-delivered mother: her baby is born
  is-home mother: she has gone home
actions:
  admit:
    - is-waiting m, is-ready r => in-room m r, not is-waiting m, not is-ready r
    - Give the mother a room.
    - Call her through from the waiting area to any room that's made up. Mark it taken on the board.
  induce:
    - in-room m r, not in-labour m, not has-delivered m => in-labour m
    - Bring on labour.
    - For an admitted mum who is still pregnant and not contracting. Start the drip and things get going.
  give-epidural:
    - in-labour m, not has-epidural m => has-epidural m
    - Give pain relief.
    - Contractions under way and no block in yet, so bleep the anaesthetist. She'll be numb from the waist down.
  deliver:
    - in-room m r, is-delivery-suite r, in-labour m => has-delivered m, not in-labour m
    - The baby is born.
    - Must be in a room kitted out for births, and contracting. Baby arrives, labour's over. Same with or without an epidural.
  stop-epidural:
    - has-epidural m, has-delivered m => not has-epidural m
    - Take the epidural out.
    - Once baby's here, remove the line from her back and let the feeling return.
  move-room:
    - in-room m a, is-ready b, not in-labour m => in-room m b, is-soiled a, not in-room m a, not is-ready b
    - Wheel her to another room.
    - Never mid-labour. Take her to a fresh room; the one she's left goes on the cleaners' list.
  discharge:
    - in-room m r, has-delivered m, not has-epidural m => is-home m, is-soiled r, not in-room m r
    - Send mother and baby home.
    - After the birth, provided she can feel her legs, off she goes. Her room will want a clean.
  clean-room:
    - is-soiled r => is-ready r, not is-soiled r
    - Clean the room.
    - Strip and mop a dirty room so that it's fit for the next arrival.
init: is-waiting eva, is-soiled r1, is-delivery-suite r1
goal: is-home eva
