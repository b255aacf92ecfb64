description: Flowers from the garden become a greeting card.
types: {thing: flower scissors blotter press card glue tweezers pen}
predicates:
  visiting place: you are visiting the place
  blooms thing place: the thing is in bloom at the place
  in_basket thing: the thing is in your basket
  dewy thing: the thing has dew on it
  squeezed_in thing thing: the first thing is being pressed in the second
  papery thing: the thing is flat and dry
  decorated thing: the thing has been decorated
  signed thing: the thing has a message on it
actions:
  wander:
    - visiting a => visiting b, not visiting a
    - wander off somewhere
    - Fancy a change of scene? This action takes you from wherever you are to some other place.
  snip:
    - visiting p, blooms flower p, in_basket scissors => in_basket flower, dewy flower, not blooms flower p
    - cut a flower
    - Picture a border at dawn. Provided you're there with your scissors, you can snip a bloom. Afterwards it's in your basket, beaded with dew, and gone from the bed.
  dab:
    - in_basket flower, dewy flower, in_basket blotter => not dewy flower, not in_basket blotter
    - pat the flower dry
    - Moist petals go mouldy, so you dab your flower with a sheet of blotter and bin the sheet.
  load_press:
    - in_basket flower, not dewy flower, in_basket press => squeezed_in flower press, not in_basket flower
    - put the flower in the press
    - As long as there's no moisture on it, the flower moves from your basket to your little press, and you tighten the wing nuts.
  unload_press:
    - squeezed_in flower press, in_basket press => in_basket flower, papery flower, not squeezed_in flower press
    - take the flower out of the press
    - Three weeks later you open up the press and there it is, flat and crisp, ready to go back in your basket.
  stick_down:
    - in_basket flower, papery flower, in_basket card, in_basket glue, in_basket tweezers => decorated card, not in_basket flower, not in_basket glue
    - glue the flower to the card
    - Lift the pressed flower with tweezers and fix it for good to your card, using your last drop of glue.
  write_greeting:
    - in_basket card, in_basket pen, not signed card => signed card
    - write in the card
    - Got a pen and a card that's still blank inside? Then jot down something kind, flower or no flower.
init: visiting house, blooms flower1 border, in_basket scissors1, in_basket blotter1, in_basket press1, in_basket card1, in_basket glue1, in_basket tweezers1, in_basket pen1
goal: decorated card1, signed card1
