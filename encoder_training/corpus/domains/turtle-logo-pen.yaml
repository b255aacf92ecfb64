description: Classroom floor turtles turn, roll and tow one another on a mat.
predicates:
  pos turtle square: the turtle is on the square
  heading turtle dir: the turtle points that way
  leads square square dir: the second square is next to the first in that direction
  cw dir dir: the second direction is a quarter turn clockwise from the first
  taken square: a turtle is on the square
  pen-down turtle: the turtle's pen touches the mat
  inked square: the square is drawn on
actions:
  turn-right:
    - heading t a, cw a b, pos t s, not pen-down t => heading t b, not heading t a
    - Turn clockwise.
    - A turtle standing on a square, with its pen raised, spins a quarter turn clockwise. It stops pointing the way it did and points in the direction that comes clockwise after it. It remains on the same square and leaves no mark.
  turn-left:
    - heading t a, cw b a, pos t s, not pen-down t => heading t b, not heading t a
    - Turn anticlockwise.
    - Turtle ?t on square ?s, pen lifted, changes its heading from ?a to ?b, where ?a is a quarter turn clockwise from ?b. Afterwards it points towards ?b and not ?a. Nothing is drawn and the turtle does not travel.
  forward:
    - pos t a, heading t d, leads a b d, not taken b, not pen-down t => pos t b, taken b, not pos t a, not taken a
    - Roll ahead without drawing.
    - With its pen up, the turtle rolls to the adjacent square in the direction it points, provided no turtle is there. As a result the new square is occupied by it, and the square it left is unoccupied. The mat stays clean.
  draw-forward:
    - pos t a, heading t d, leads a b d, not taken b, pen-down t => pos t b, taken b, inked a, not pos t a, not taken a
    - Roll ahead drawing a line.
    - With its pen on the mat, the turtle rolls to the unoccupied adjacent square in the direction it points. The square it leaves is inked and freed. The square it reaches becomes occupied but is not drawn on yet.
  reverse:
    - pos t a, heading t d, leads b a d, not taken b => pos t b, taken b, pen-down t, not pos t a, not taken a
    - Back up one square.
    - Imagine the turtle backing onto the square behind it, that is, the one from which its heading leads to where it stands. That square must be unoccupied and becomes occupied, while the old one is vacated. The jolt drops the pen onto the mat.
  nudge-pen:
    - pos t a, heading t d, leads a b d, pos u b, pen-down u => not pen-down u
    - Bump another turtle's pen up.
    - A turtle taps the bumper of a second turtle that stands on the adjacent square in the direction the first one points. The second turtle's pen, which must be down, springs up. Neither of them moves or changes its heading.
init: pos t1 s1, taken s1, heading t1 north, cw north east, leads s1 s2 east
goal: pos t1 s2
