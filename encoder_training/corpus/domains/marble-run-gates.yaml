description: Marbles roll through cups and flip-flop gates on a wooden run.
predicates:
  rests marble cup: the marble is in the cup
  empty cup: the cup has no marble
  left-chute cup cup: the first cup's left chute leads to the second
  right-chute cup cup: the first cup's right chute leads to the second
  tilted-left cup: the cup's gate points left
  palmed marble: the marble is in the player's hand
  summit cup: the cup is at the top of the run
actions:
  roll-left:
    - rests m a, tilted-left a, left-chute a b, empty b => rests m b, empty a, not rests m a, not empty b, not tilted-left a
    - A marble takes the left chute.
    - When a cup's gate points left, its marble runs down the left chute into the cup at the end, provided that is empty. The lower cup is filled and the upper emptied, and the gate flips so that it no longer points left.
  roll-right:
    - rests m a, not tilted-left a, right-chute a b, empty b => rests m b, empty a, tilted-left a, not rests m a, not empty b
    - A marble takes the right chute.
    - Marble ?m leaves cup ?a, whose gate does not point left, by the right chute to the empty cup ?b. Afterwards ?b holds ?m, ?a is empty, and the gate of ?a has flipped to the left.
  knock-out:
    - rests m a, rests n b, left-chute a b, tilted-left a => rests m b, palmed n, empty a, not rests m a, not rests n b
    - One marble knocks out another.
    - Imagine a left-pointing gate whose left chute ends in an occupied cup. The upper marble rolls down and takes that cup, leaving its own empty. The marble that was there jumps out into the player's hand. The gate does not flip.
  feed:
    - palmed m, summit a, empty a => rests m a, not palmed m, not empty a
    - Drop a marble in at the top.
    - The player drops a marble from their hand into an empty cup at the top of the run. The marble rests there and is out of the hand, and the cup is no longer empty.
  collect:
    - rests m a, not summit a, not tilted-left a => palmed m, empty a, not rests m a
    - Pick a marble out.
    - The player picks the marble out of a cup that is not at the top of the run. A gate pointing left would be in the way, so it must not. The cup is left empty and the marble is in hand.
  cross-chutes:
    - left-chute a b, right-chute a c, empty a => left-chute a c, right-chute a b, not left-chute a b, not right-chute a c
    - Swap a cup's two chutes.
    - While a cup is empty, its two chutes can be crossed over. The left one then leads where the right one led, and the right one where the left led, in place of their former destinations.
init: palmed m1, summit c1, empty c1, empty c2, empty c3, left-chute c1 c2, right-chute c1 c3
goal: rests m1 c2
