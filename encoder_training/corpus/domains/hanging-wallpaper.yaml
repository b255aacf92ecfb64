description: A decorator papers a wall.
types: {equipment: steamer scraper plumbline roll shears strip paste brush blade}
predicates:
  dec-at position: the decorator is at the position
  trestle position: the pasting table is at the position
  dec-has equipment: the decorator has the equipment
  old-paper position: the wall at the position has old paper on it
  lined position: a vertical guide line is marked at the position
  pasted equipment: the equipment has paste on it
  stuck equipment position: the equipment is stuck to the wall at the position
  neat position: the edges at the position are trimmed
actions:
  reposition:
    - dec-at a => dec-at b, not dec-at a
    - move across the room
    - The decorator's position changes from the first given position to the second.
  strip-wall:
    - dec-at p, old-paper p, dec-has steamer, dec-has scraper => not old-paper p
    - get the old paper off
    - Existing paper at the decorator's position is removed. A steamer and a scraper are required; neither is consumed.
  drop-plumb:
    - dec-at p, not old-paper p, dec-has plumbline => lined p
    - mark a vertical line
    - A guide is marked on the wall by means of the plumb line. The wall shall be bare.
  cut-drop:
    - dec-at p, trestle p, dec-has roll, dec-has shears => dec-has strip
    - cut a length of paper
    - At the pasting table, one strip is cut from the roll with shears. The roll is retained for further strips.
  paste-drop:
    - dec-at p, trestle p, dec-has strip, dec-has paste, dec-has brush => pasted strip, not dec-has paste
    - paste the paper
    - At the table, adhesive is brushed over the back of the strip. The adhesive is exhausted by this.
  hang:
    - dec-at p, lined p, dec-has strip, pasted strip, dec-has brush => stuck strip p, not dec-has strip
    - put the paper on the wall
    - A pasted strip is aligned with the marked guide and brushed flat. It is then on the wall and no longer held.
  trim:
    - dec-at p, stuck strip p, dec-has blade => neat p, not dec-has blade
    - trim the top and bottom
    - Surplus on a hung strip is cut off. The disposable blade is blunted and discarded.
init: dec-at alcove, old-paper alcove, trestle middle, dec-has steamer1, dec-has scraper1, dec-has plumbline1, dec-has roll1, dec-has shears1, dec-has paste1, dec-has brush1, dec-has blade1
goal: neat alcove
