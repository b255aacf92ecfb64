description: Players work the ball up a pitch and score.
predicates:
  positioned player zone: the player is in the zone
  borders zone zone: the zones are next to each other
  has-ball player: the player has the ball
  loose-ball zone: the ball lies unclaimed in the zone
  marked player: a defender is close to the player
  penalty-box zone: the zone is in front of the goal
  scored player: the player has scored
actions:
  run:
    - positioned p a, borders a b, not has-ball p => positioned p b, not positioned p a, not marked p
    - Run without the ball to lose a marker.
    - A player who does not have the ball sprints to a bordering zone and shakes off any defender.
  dribble:
    - positioned p a, borders a b, has-ball p => positioned p b, marked p, not positioned p a
    - Carry the ball into the next zone.
    - The player in possession takes the ball to a neighbouring zone, keeping it but attracting a defender.
  pass:
    - has-ball p, not marked q => has-ball q, not has-ball p
    - Pass to an unmarked team-mate.
    - The ball goes from the player who has it to another, who must not be marked.
  collect:
    - positioned p z, loose-ball z => has-ball p, not loose-ball z
    - Pick up a loose ball.
    - A player in the zone where the ball is lying takes possession of it.
  shoot:
    - positioned p z, penalty-box z, has-ball p, not marked p => scored p, not has-ball p
    - Score from the box.
    - An unmarked player with the ball inside the penalty box kicks it into the net, and so no longer has it.
init: positioned nine mid, positioned ten mid, borders mid box, penalty-box box, loose-ball mid, marked nine
goal: scored nine
