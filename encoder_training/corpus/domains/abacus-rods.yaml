description: A pupil works the beads of a counting frame.
predicates:
  shows rod digit: the rod displays the digit
  next digit digit: the second digit is one more than the first
  lowest digit: the digit is zero
  highest digit: the digit is the largest a rod can show
  left-of rod rod: the first rod is immediately left of the second
  carry rod: a carry waits to be added to the rod
  finger rod: the pupil's finger is on the rod
actions:
  add-one:
    - finger r, shows r a, next a b, not carry r => shows r b, not shows r a
    - Push up a bead.
    - With the finger on rod ?r and no carry waiting there, the pupil raises its value from digit ?a to digit ?b. The rod must be showing ?a, and ?b must be one more than ?a. Afterwards it shows ?b instead of ?a.
  take-one:
    - finger r, shows r a, next b a, not carry r => shows r b, not shows r a
    - Pull down a bead.
    - With the finger on rod ?r and no carry waiting there, the pupil lowers its value from digit ?a to digit ?b. The rod must be showing ?a, and ?b must be one less than ?a. The old reading disappears and the rod reads ?b.
  roll-over:
    - finger r, shows r a, highest a, lowest z, left-of q r => shows r z, carry q, not shows r a
    - Overflow a full rod.
    - When the rod under the finger displays the largest digit, sweep all its beads back so that it displays zero instead. This needs a rod immediately to its left, and that rod is marked as having a carry waiting. The finger does not move.
  absorb-carry:
    - finger r, carry r, shows r a, next a b => shows r b, not shows r a, not carry r
    - Add in the carried one.
    - The pupil settles a carry that is waiting on the rod under the finger. The rod's present digit is replaced with the digit one greater, and the carry is no longer pending. No other rod changes, and the finger stays where it is.
  shift-left:
    - finger r, left-of q r, shows r a, shows q z, lowest z => shows q a, shows r z, not shows r a, not shows q z
    - Move a digit one rod left.
    - Imagine multiplying by ten. The digit on the fingered rod is moved to its left-hand neighbour, provided that neighbour reads zero. As a result the neighbour shows the digit rather than zero, and the fingered rod shows zero rather than the digit.
  follow-carry:
    - finger r, left-of q r, carry q, shows r z, lowest z => finger q, not finger r
    - Move the finger to the carry.
    - The finger leaves a rod that reads zero and comes to rest on the rod immediately to the left, which must have a carry waiting. Only the finger moves, so both rods keep their digits and the carry remains to be dealt with.
init: finger units, left-of tens units, shows units d1, shows tens d0, next d0 d1, lowest d0, highest d1
goal: shows tens d1, shows units d1
