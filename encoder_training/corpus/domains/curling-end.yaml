description: Stones are delivered down a curling sheet. Only the team whose turn it is may throw, and every throw passes the turn to its rival.
predicates:
  turn team: it is the team's turn
  rival team team: the first team plays against the second
  owns team stone: the stone is the team's
  unplayed stone: the stone is waiting behind the hack
  sliding stone: the stone is moving down the ice
  in-house stone: the stone rests in the rings
  guarding stone stone: the first stone shields the second
  covered stone: the stone has a guard before it
  out stone: the stone is out of play
  swept stone: the ice before the stone has been swept
actions:
  deliver:
    - turn t, rival t u, owns t s, unplayed s => sliding s, turn u, not turn t, not unplayed s
    - throw a stone
    - The team sends one of its own stones that has not yet been played gliding down the sheet.
  burn:
    - sliding s => out s, not sliding s
    - touch a moving stone by accident
    - A sweeper's broom clips the running stone, so it is stopped and taken out of play.
  sweep:
    - sliding s => swept s
    - brush in front of the stone
    - The front end scrub the ice ahead of a stone in motion, while the skip shouts from the house.
  draw:
    - sliding s, swept s => in-house s, not sliding s
    - let the stone stop in the rings
    - A moving stone that has been swept carries far enough to come to rest in the house.
  set-guard:
    - sliding s, in-house x => guarding s x, covered x, not sliding s
    - stop short to protect a stone
    - The running stone ?s halts in front of ?x, which lies in the rings, and shields it.
  take-out:
    - sliding s, in-house x, not covered x => out x, in-house s, not in-house x, not sliding s
    - knock a stone out of the house
    - The shooter hits an exposed stone in the rings, drives it out of play and stays there in its stead.
  peel:
    - sliding s, guarding g x => out s, out g, not sliding s, not guarding g x, not covered x
    - clear a guard away
    - Stone ?s strikes guard ?g and both roll out of play, leaving ?x unprotected.
init: turn red, rival red gold, rival gold red, owns red r1, owns gold g1, unplayed r1, unplayed g1
goal: out r1, in-house g1
