description: An abstract puzzle of coloured beads that pass their colours along threads.
predicates:
  hue bead colour: the bead shows the colour
  blank bead: the bead is colourless
  threaded bead bead: a thread leads from the first bead to the second
  next-hue colour colour: the second colour follows the first on the wheel
  glazed bead: the bead's colour is fixed
  source bead: the bead is a source bead
  cracked bead: the bead is cracked
actions:
  bleed:
    - hue a c, threaded a b, blank b, source a => hue b c, not blank b
    - A source copies its colour to a neighbour.
    - Source bead ?a, showing ?c, tints the colourless bead ?b at the end of its thread. ?a keeps its own colour.
  pass:
    - hue a c, threaded a b, blank b, not source a, not glazed a => hue b c, blank a, not hue a c, not blank b
    - Shift a colour along the thread.
    - Colour ?c runs out of an ordinary, unglazed bead ?a into the empty bead ?b that it is threaded to, leaving ?a clear.
  turn:
    - hue b old, next-hue old new, not glazed b => hue b new, not hue b old
    - Advance a bead's colour one step.
    - Changes ?b from ?old to ?new, the following colour on the wheel, unless its colour has been fixed.
  exchange:
    - hue a x, hue b y, threaded a b, not glazed a, not glazed b, not = x y => hue a y, hue b x, not hue a x, not hue b y
    - Two linked beads swap colours.
    - With a thread from ?a to ?b and neither glazed, ?a gives up ?x for ?y and ?b gives up ?y for ?x. The colours must differ.
  glaze:
    - not blank b, not cracked b => glazed b
    - Lock in a bead's colour.
    - Fixes the colour of ?b, which has to be intact and to have some colour.
  chip:
    - glazed b => cracked b, not glazed b
    - Break the glaze off.
    - Knocks the coating off ?b so its colour may change again, at the price of a permanent crack.
init: source b1, hue b1 red, threaded b1 b2, blank b2, next-hue red green
goal: hue b2 green, glazed b2
