description: A golfer plays one hole.
predicates:
  ball_on lie: True if the ball rests on the lie
  reach lie lie: True if a shot from the first lie can reach the second
  sandy lie: True if the lie is a bunker
  is_green lie: True if the lie is the putting green
  gripping club: True if the golfer has the club out
  bagged club: True if the club is in the bag
  hands_free: True if the golfer has no club out
  is_wedge club: True if the club is a sand wedge
  is_putter club: True if the club is a putter
  footprinted lie: True if the lie needs raking
  holed: True if the ball is in the cup
actions:
  select_club:
    - hands_free, bagged c => gripping c, not bagged c, not hands_free
    - pull out a club
    - An empty-handed golfer draws one club from the bag.
  return_club:
    - gripping c => bagged c, hands_free, not gripping c
    - put the club away
    - The club in hand is wiped and slid back among the others.
  full_swing:
    - ball_on a, reach a b, not sandy a, gripping c, not is_putter c => ball_on b, not ball_on a
    - hit the ball up the hole
    - From grass, with anything but the putter, the golfer strikes the ball from ?a to a lie ?b that is within range.
  splash_out:
    - ball_on a, reach a b, sandy a, gripping c, is_wedge c => ball_on b, footprinted a, not ball_on a
    - play out of the bunker
    - The wedge blasts the ball from the sand to a reachable spot. The bunker is left in a mess.
  rake:
    - footprinted a, hands_free => not footprinted a
    - smooth the sand
    - Etiquette says to rake over your marks, which you can't do while holding a club.
  putt:
    - ball_on g, is_green g, gripping c, is_putter c => holed, not ball_on g
    - sink the putt
    - Putter in hand, the golfer rolls the ball off the green and into the cup.
init: ball_on trap, sandy trap, reach trap dance, is_green dance, hands_free, bagged sw, bagged blade, is_wedge sw, is_putter blade
goal: holed, not footprinted trap
