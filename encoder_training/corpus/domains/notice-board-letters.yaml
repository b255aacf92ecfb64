description: A sign keeper rearranges the letters on a church notice board.
predicates:
  slot-has slot tile: the slot displays the tile
  blank slot: the slot is empty
  precedes slot slot: the first slot is just before the second
  in-bag tile: the tile is in the bag
  upside-down tile: the tile is inverted
  frozen slot: the slot is iced up
  vowel tile: the tile is a vowel
actions:
  append:
    - in-bag t, blank b, precedes a b, slot-has a u => slot-has b t, not in-bag t, not blank b
    - Add a letter after another.
    - A tile is taken from the bag and put in an empty slot, provided the slot just before it already displays a tile. As a result the slot shows the new tile and is not empty, and the tile is out of the bag.
  prepend:
    - in-bag t, blank a, precedes a b, slot-has b u => slot-has a t, not in-bag t, not blank a
    - Add a letter before another.
    - Tile ?t comes out of the bag into the empty slot ?a. The slot ?b just after ?a must already display some tile ?u, which stays there. Afterwards ?a displays ?t and is no longer empty.
  transpose:
    - slot-has a t, slot-has b u, precedes a b, not frozen a, not frozen b => slot-has a u, slot-has b t, not slot-has a t, not slot-has b u
    - Swap two adjacent letters.
    - The tiles in two consecutive slots change places, so that each slot shows the other's tile instead of its own. Neither slot may be iced up. Both tiles stay the same way up as they were.
  close-gap:
    - slot-has b t, blank a, precedes a b, not frozen b => slot-has a t, blank b, not slot-has b t, not blank a
    - Slide a letter back.
    - Slide a tile from a slot that is not iced up into the empty slot just before it. The earlier slot is filled by the tile, and the later slot, which no longer shows it, is left empty.
  replace-vowel:
    - slot-has a o, vowel o, in-bag n, vowel n => slot-has a n, in-bag o, not slot-has a o, not in-bag n
    - Change one vowel for another.
    - Imagine spotting a misspelling. A vowel on display is pulled out and dropped in the bag, and a vowel from the bag goes in the same slot. The slot shows the new one only, which is out of the bag.
  lever-out:
    - slot-has a t, frozen a, precedes a b, blank b => slot-has b t, blank a, upside-down t, not slot-has a t, not blank b, not frozen a
    - Prise a frozen letter along.
    - A tile in an iced-up slot is levered into the empty slot just after it, landing upside down. The ice breaks, so its old slot is thawed as well as empty, and the later slot is filled.
init: slot-has s1 tn, blank s2, precedes s1 s2, in-bag to, vowel to
goal: slot-has s1 to
