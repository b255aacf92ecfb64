description: A two-player board game of stag beetles wrestling on a tree stump. A beetle lying on its back can do nothing except right itself.
predicates:
  on beetle ring: Beetle position
  outward ring ring: The second ring is just outside the first
  rim ring: Outermost ring
  flipped beetle: On its back
  braced beetle: Claws dug in
  gripping beetle beetle: The first beetle has hold of the second
  out beetle: Off the stump
actions:
  crawl-in:
    - on b o, outward i o, not flipped b, not braced b => on b i, not on b o
    - Step toward the centre.
    - Beetle walks from his ring to the next inner one. Is not possible when claws are digged in.
  brace:
    - not flipped b, not braced b => braced b
    - Dig in.
    - A beetle standing loose press the claws in the wood and from now is anchored.
  grab:
    - on a r, on b r, not flipped a, not = a b => gripping a b, not braced a
    - Lock horns.
    - Beetle catch with horns a other beetle of same ring. For this he must let go his own anchor, if he had.
  push:
    - gripping a b, on b i, outward i o, not flipped a, not braced b => on b o, not on b i, not gripping a b
    - Shove the opponent outward.
    - The holded beetle, if not anchored, is drived one ring more outside. Attacker stay in place and loses the hold.
  lever:
    - gripping a b, braced b, not flipped a => flipped b, not braced b, not gripping a b
    - Flip a dug-in opponent.
    - When the beetle you hold is anchored, you tear him out from wood, turn upside down and release.
  throw-off:
    - gripping a b, on b r, rim r, not flipped a, not braced b => out b, not on b r, not gripping a b
    - Toss the opponent off the stump.
    - On the last ring, a unanchored beetle in your horns is throwed over edge and is no more in the game.
  right-self:
    - flipped b => not flipped b
    - Roll back onto your feet.
    - Upside down beetle is waving the legs for whole turn and then he stands again.
init: on rex r1, on tor r1, braced tor, outward r1 r2, rim r2
goal: flipped tor
