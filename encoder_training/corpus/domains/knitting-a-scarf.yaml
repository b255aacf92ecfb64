description: Scarves are knitted row by row.
predicates:
  in_hank yarn: the yarn is still a loose hank
  balled yarn: the yarn is wound in a ball
  needles_free needles: the pair of needles has no work on it
  on_needles scarf needles: the scarf is on the needles
  working_yarn scarf yarn: the scarf is being knitted with the yarn
  rows scarf length: the scarf has reached the length
  one_more length length: the second length is a row longer than the first
  shortest length: the length is that of the cast-on edge
  dropped_st scarf: the scarf has a dropped stitch
  bound_off scarf: the scarf is finished
actions:
  wind:
    - in_hank y => balled y, not in_hank y
    - wind the wool into a ball
    - The hank is looped over a chair back and wound up until it is a ball.
  cast_on:
    - balled y, needles_free n, shortest l => on_needles s n, working_yarn s y, rows s l, not needles_free n
    - start a scarf
    - With a ball of yarn and a spare pair of needles, make the first stitches. The scarf sits on those needles at its starting length, attached to that yarn.
  knit_row:
    - on_needles s n, rows s a, one_more a b, not dropped_st s => rows s b, not rows s a
    - knit another row
    - The scarf on the needles grows from length ?a to ?b, provided no stitch is running.
  rip_row:
    - on_needles s n, rows s b, one_more a b => rows s a, not rows s b, not dropped_st s
    - undo the last row
    - Unpick one row, so the scarf shrinks from ?b to ?a. Any dropped stitch disappears along with it.
  change_colour:
    - working_yarn s old, balled new, not = old new => working_yarn s new, not working_yarn s old
    - switch to another yarn
    - Break off ?old and join in a different yarn ?new, which has to be wound already.
  cast_off:
    - on_needles s n, working_yarn s y, not dropped_st s => bound_off s, needles_free n, not on_needles s n, not working_yarn s y
    - finish the scarf
    - If all stitches are sound, lift each over the next and cut the yarn. The finished scarf slides off, releasing the needles.
init: in_hank teal, needles_free bamboo, shortest l0, one_more l0 l1
goal: rows gift l1, bound_off gift
