description: Curators hang paintings for an exhibition.
predicates:
  in-vault painting: the painting is in the vault
  carried curator painting: the curator is carrying the painting
  empty-handed curator: the curator carries nothing
  hung painting wall: the painting hangs on the wall
  blank wall: nothing hangs on the wall
  sunlit wall: daylight falls on the wall
  delicate painting: the painting fades in daylight
  labelled painting: the painting has a caption
  alarmed wall: the alarm on the wall is armed
actions:
  fetch:
    - in-vault p, empty-handed c => carried c p, not in-vault p, not empty-handed c
    - Get a painting from the vault.
    - A curator whose hands are empty takes a painting out of the vault and carries it.
  put-away:
    - carried c p => in-vault p, empty-handed c, not carried c p
    - Return a painting to the vault.
    - The curator stores the painting that they are carrying and has empty hands again.
  hang:
    - carried c p, blank w, not delicate p => hung p w, empty-handed c, not carried c p, not blank w
    - Hang a robust painting on any bare wall.
    - The curator mounts the painting in their hands on a blank wall. This is for works that are not delicate. The wall is then in use and the curator's hands are free.
  hang-in-shade:
    - carried c p, blank w, delicate p, not sunlit w => hung p w, empty-handed c, not carried c p, not blank w
    - Hang a delicate painting out of the sun.
    - A delicate work may only go on a blank wall that gets no daylight. The curator lets go of it there.
  take-down:
    - hung p w, empty-handed c, not alarmed w => carried c p, blank w, not hung p w, not empty-handed c, not labelled p
    - Remove a painting from the wall.
    - If the wall's alarm is off, an empty-handed curator lifts the painting down along with its caption. The curator is carrying it and the wall is blank.
  caption:
    - hung p w => labelled p
    - Put a caption by a painting.
    - A painting that is on a wall gets its label.
  disarm:
    - alarmed w => not alarmed w
    - Turn off the alarm of a wall.
    - Security switches off an armed alarm.
init: in-vault lilies, delicate lilies, hung horse north, alarmed north, empty-handed cy
goal: hung lilies north, labelled lilies
