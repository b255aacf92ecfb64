description: A customer gets identity pictures from a coin-operated booth.
predicates:
  is-inside person: the person sits in the booth
  is-occupied: someone is in the booth
  is-curtained: the curtain is drawn
  has-coins person: the person has change
  has-credit: the machine has been paid
  has-hat-on person: the person's head is covered
  is-captured person: the person's picture is on the screen
  has-prints person: the person has a strip of photos
actions:
  step-in:
    - not is-occupied, not is-curtained => is-inside p, is-occupied
    - Go into the booth.
    - Picture a booth in a corner of the station. If it's vacant and the curtain is back, in you go, and now it's engaged.
  draw-curtain:
    - is-inside p, not is-curtained => is-curtained
    - Close the curtain.
    - From the stool you tug the open curtain across, and the station disappears.
  remove-hat:
    - has-hat-on p => not has-hat-on p
    - Take off your hat.
    - Officials are fussy about headwear. This action lets you bare your head, in the booth or out of it.
  insert-coins:
    - is-inside p, has-coins p => has-credit, not has-coins p
    - Put the money in.
    - Seated in the booth, you feed all your change into the slot. Afterwards the machine shows that it's been paid.
  snap:
    - is-inside p, is-curtained, has-credit, not has-hat-on p => is-captured p
    - Take the picture.
    - Curtain shut, head bare, machine paid, and flash! Your face appears on the screen. The credit isn't spent until you print.
  print:
    - is-captured p, has-credit => has-prints p, not is-captured p, not has-credit
    - Print the photos.
    - You accept the picture on show. Your credit is swallowed, the screen goes blank and a warm strip drops into your hand.
  step-out:
    - is-inside p => not is-inside p, not is-occupied, not is-curtained
    - Leave the booth.
    - You sweep the curtain aside and rejoin the crowd, leaving the booth free for the next person.
init: has-coins jo, has-hat-on jo
goal: has-prints jo, not is-inside jo
