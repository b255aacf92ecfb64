description: Orchestra players move between chairs and share parts on stands.
predicates:
  seated player chair: the player sits on the chair
  unoccupied chair: nobody sits on the chair
  in-front chair chair: the first chair is directly in front of the second
  pair chair chair: the first chair shares a stand with the second
  has-part player part: the player has the sheet music
  offstage player: the player is in the wings
  senior player player: the first player outranks the second
actions:
  move-forward:
    - seated p b, in-front a b, unoccupied a => seated p a, unoccupied b, not seated p b, not unoccupied a
    - Take the empty chair ahead.
    - A player gets up and takes the chair directly in front of their own, provided nobody is on it. As a result the front chair is occupied by the player, and the chair that they left behind is empty.
  pull-rank:
    - seated p b, seated q a, in-front a b, senior p q => seated p a, seated q b, not seated p b, not seated q a
    - Make a junior move back.
    - Player ?p on chair ?b outranks ?q, who sits on chair ?a directly in front of ?b. They change places, so that ?p is on ?a and ?q on ?b, and neither is on their former chair. Both chairs remain occupied.
  swap-sides:
    - seated p a, seated q b, pair a b => seated p b, seated q a, not seated p a, not seated q b
    - Desk partners change places.
    - Two players whose chairs share a stand trade seats, so that the other one can turn the pages. Rank does not come into it. Each leaves their own chair and sits on the partner's, and no chair becomes empty.
  deputise:
    - offstage n, seated o c, has-part o m => seated n c, has-part n m, offstage o, not offstage n, not seated o c, not has-part o m
    - A stand-in takes over.
    - Imagine a player falling ill. A colleague comes out of the wings and takes over both the chair and the sheet music of that player. The ill player goes to the wings, with neither the seat nor the music any longer.
  pass-part-back:
    - seated p a, seated q b, in-front a b, has-part p m => has-part q m, not has-part p m
    - Hand music to the row behind.
    - A seated player passes sheet music over their shoulder to the player on the chair directly behind. The player in front must have the music to begin with and is without it afterwards, when the player behind has it.
  walk-on:
    - offstage p, has-part p m, unoccupied c => seated p c, not offstage p, not unoccupied c
    - Come on stage and sit.
    - A player waiting in the wings, who must have some sheet music, walks on and sits down on any empty chair. They are no longer in the wings and the chair is taken. They keep the music with them.
init: offstage vi, has-part vi bach, unoccupied c2, seated jo c1, in-front c1 c2, senior vi jo
goal: seated vi c1
