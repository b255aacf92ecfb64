description: A metrology laboratory passes accuracy down from reference masses to working ones and to balances.
predicates:
  traceable mass: Value known
  finer mass mass: The first mass is of a better class than the second
  acclimatised mass: At room temperature
  smudged mass: Fingerprints
  in-lab mass: Mass on the premises
  levelled balance: Bubble centred
  adjusted balance: Balance reads true
  stickered balance: Calibration label
actions:
  book-in:
    - not in-lab m => in-lab m, not acclimatised m
    - Receive a weight.
    - A weight that was away arrives by courier in its velvet box, chilled from the journey. Whatever was known of its value is still known.
  settle:
    - in-lab m => acclimatised m
    - Let it reach room temperature.
    - Even one degree stirs up air currents, so a weight on the premises sits overnight under a glass dome.
  wipe:
    - in-lab m, smudged m => not smudged m, not acclimatised m
    - Clean a weight.
    - A thumbprint weighs some fifty micrograms. It is removed here with alcohol, whose evaporation cools the metal so that it has to settle again.
  compare:
    - traceable r, finer r t, acclimatised r, acclimatised t, not smudged t => traceable t
    - Check one weight against a better one.
    - The reference, of known value and higher class, is weighed in turn with the unmarked test piece, both at room temperature. The test piece gains a known value and the reference is none the worse.
  level:
    - not levelled b => levelled b, not adjusted b
    - Level the scales.
    - The feet of a tilted balance are turned until the bubble is central, which throws out any earlier adjustment.
  span:
    - levelled b, traceable m, acclimatised m => adjusted b
    - Set the scales with a known weight.
    - A settled weight of known value, whatever its class, goes on the pan of a level balance, and the reading is corrected.
  sticker:
    - adjusted b, not stickered b => stickered b
    - Label the scales.
    - Auditors look at little else. An unlabelled balance that reads true is given its dated label.
init: traceable e2, in-lab e2, finer e2 f1, smudged f1
goal: traceable f1, stickered b1
