description: Batters come and go in a village cricket match.
predicates:
  in-pavilion player: the player is waiting to bat
  padded player: the player has pads on
  at-end player end: the player is batting at the end
  end-empty end: no batter is at the end
  facing end: the ball is being bowled to the end
  ball-coming: a delivery is on its way
  ball-struck: the ball has been hit into the field
  off-mark player: the player has scored
  dismissed player: the player is out
actions:
  pad-up:
    - in-pavilion p, not padded p => padded p
    - put your pads on
    - Someone waiting in the pavilion without pads buckles on the club's one decent pair.
  walk-in:
    - in-pavilion p, padded p, end-empty e => at-end p e, not in-pavilion p, not end-empty e
    - go out to bat
    - A padded player leaves the pavilion and takes guard at an end that has no batter.
  bowl:
    - at-end p e, facing e, not ball-coming, not ball-struck => ball-coming
    - bowl a ball
    - With a batter at the receiving end, and the previous ball neither on its way nor out in the field, the bowler runs in and delivers.
  drive:
    - ball-coming, at-end p e, facing e => ball-struck, not ball-coming
    - hit the ball
    - The batter on strike meets the delivery and sends it into the outfield.
  run-single:
    - ball-struck, at-end a x, at-end b y, facing x, not = x y => at-end a y, at-end b x, off-mark a, not at-end a x, not at-end b y, not ball-struck
    - take a run
    - After a hit, striker ?a and partner ?b swap their two ends. The run goes to ?a and the ball is thrown back in.
  clean-bowled:
    - ball-coming, at-end p e, facing e => dismissed p, end-empty e, not at-end p e, not ball-coming
    - the ball hits the stumps
    - The delivery beats the striker and rattles the wicket. The batter is out and trudges off, leaving that end open.
  call-over:
    - facing x, not = x y, not ball-coming => facing y, not facing x
    - switch the bowling to the other end
    - Between deliveries the umpire calls over, and bowling is now aimed at ?y instead of ?x. The batters stay put.
init: at-end vic north, in-pavilion doc, end-empty south, facing north
goal: off-mark doc
