description: Logs become graded lumber.
predicates:
  has-bark log: True if bark is still on the log
  scanned log: True if the log is known to be free of metal
  round log: True if the log has not been sawn
  on-carriage log saw: True if the log is dogged on the saw's carriage
  busy saw: True if the saw's carriage is taken
  dull saw: True if the blade needs sharpening
  planks log: True if the log has become boards
  kilned log: True if its boards are dry
  stamped log: True if its boards carry a grade
actions:
  debark:
    - has-bark l => not has-bark l
    - Skin the log.
    - Run it through the ring and the bark's gone. Grit in bark ruins blades.
  scan:
    - not has-bark l => scanned l
    - Check for nails.
    - Peeled logs only. Goes through the detector loop and comes out cleared of fence wire and the like.
  dog:
    - round l, scanned l, not busy s => on-carriage l s, busy s
    - Clamp a log on the saw.
    - Whole log, passed for metal, rolled onto a carriage with nothing on it. That saw's now tied up.
  saw-up:
    - on-carriage l s, not dull s => planks l, dull s, not round l, not on-carriage l s, not busy s
    - Cut it into boards.
    - Keen blade needed. Back and forth until there's no log left, only boards. Carriage is clear after and the band has lost its edge.
  sharpen:
    - dull s, not busy s => not dull s
    - Sharpen the blade.
    - Saw doctor grinds a blunt band, but not with timber on the carriage.
  kiln:
    - planks l, not kilned l => kilned l
    - Dry the boards.
    - Green boards get stickered and cooked for six days to take the sap out.
  grade:
    - kilned l => stamped l
    - Grade the timber.
    - Grader flips each dried board, counts the knots and inks the mark on.
init: has-bark oak1, round oak1, dull band1
goal: stamped oak1
