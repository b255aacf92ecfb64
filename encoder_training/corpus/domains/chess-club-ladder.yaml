description: A chess club ranks its members on a challenge ladder.
predicates:
  ranked member rung: Member's position
  higher rung rung: the first rung is directly above the second
  gap rung: Rung with no name on it
  challenged member member: the first member has challenged the second
  engaged member: Member has a game pending
  bottom rung: Lowest rung
  listed member: Member is on the ladder
actions:
  challenge:
    - ranked a l, ranked b h, higher h l, not engaged a, not engaged b => challenged a b, engaged a, engaged b
    - Challenge the player above.
    - A member may challenge whoever occupies the rung directly above their own, provided neither of them has a game pending. The challenge is recorded from the lower member to the higher, and both now have a game pending. Positions do not change yet.
  upset:
    - challenged a b, ranked a l, ranked b h => ranked a h, ranked b l, not ranked a l, not ranked b h, not challenged a b, not engaged a, not engaged b
    - The challenger wins.
    - Member ?a on rung ?l beats ?b on rung ?h, whom they had challenged. The two exchange rungs, each leaving their former one. The challenge is struck out, and neither ?a nor ?b has a game pending any longer.
  defend:
    - challenged a b, ranked b h, not bottom h => not challenged a b, not engaged a, not engaged b
    - The defender wins.
    - Imagine the higher player holding firm. The action closes a standing challenge, provided the challenged member is on a rung other than the lowest. As a result the challenge is gone and both members are free to play again, each on the same rung as before.
  close-up:
    - ranked a l, higher h l, gap h, not engaged a => ranked a h, gap l, not ranked a l, not gap h
    - Move up into a vacancy.
    - When the rung directly above a member is vacant, the member moves up without playing, as long as they have no game pending. Their name leaves the lower rung, which becomes vacant, and fills the upper, which is vacant no more.
  sink:
    - ranked a h, higher h l, gap l, not engaged a => ranked a l, gap h, not ranked a h, not gap l
    - Drop into a vacancy below.
    - A member with no game pending is marked down for inactivity to the rung directly beneath their own, which must have no name on it. That rung is now filled by the member, and the one they came from is left vacant.
  displace:
    - ranked o r, bottom r, not engaged o, not listed n => ranked n r, listed n, not ranked o r, not listed o
    - A newcomer replaces the last player.
    - A member who is not on the ladder takes the lowest rung from its present occupant, who must have no game pending. The newcomer is listed and ranked on that rung, while the former occupant loses the rung and is off the ladder altogether.
init: ranked al r2, ranked bo r1, higher r1 r2, bottom r2, listed al, listed bo
goal: ranked al r1
