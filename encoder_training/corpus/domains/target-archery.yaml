description: An archer shoots at a club range.
predicates:
  is_strung bow: Indicates whether the bow has its string on
  in_quiver arrow: Indicates whether the arrow is in the quiver
  is_nocked arrow bow: Indicates whether the arrow is on the bow's string
  is_loaded bow: Indicates whether the bow has some arrow on it
  at_full_draw bow: Indicates whether the string is pulled back
  stuck_in arrow target: Indicates whether the arrow is in the target
  range_live: Indicates whether shooting is allowed
  is_scored arrow: Indicates whether the arrow's value has been written down
actions:
  string_bow:
    - not is_strung b => is_strung b
    - put the string on the bow
    - Flex the limbs of an unstrung bow with a stringer and slip the loop into place.
  whistle_start:
    - not range_live => range_live
    - signal that shooting may start
    - One blast from the field captain opens a range that was closed.
  whistle_stop:
    - range_live => not range_live
    - signal a halt to shooting
    - Three blasts end the shooting. Arrows stay wherever they are, in quivers or in the straw.
  nock:
    - is_strung b, in_quiver a, not is_loaded b => is_nocked a b, is_loaded b, not in_quiver a
    - fit an arrow
    - Take an arrow from the quiver and click it onto a strung bow that has none on it.
  draw_back:
    - is_loaded b, range_live => at_full_draw b
    - pull the string back
    - With an arrow on the bow, and only while shooting is permitted, pull to your anchor point.
  loose:
    - is_nocked a b, at_full_draw b => stuck_in a t, not is_nocked a b, not is_loaded b, not at_full_draw b
    - shoot
    - Relax the fingers at full draw. The string snaps forward, the arrow leaves the bow empty and thuds into the target.
  score_and_pull:
    - stuck_in a t, not range_live => is_scored a, in_quiver a, not stuck_in a t
    - note the score and collect the arrow
    - When shooting has stopped, walk up, record the arrow's value and pull it from the boss back into your quiver.
init: in_quiver a1
goal: is_scored a1
