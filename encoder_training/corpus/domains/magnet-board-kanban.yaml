description: A team moves cards across the columns of a wall board.
predicates:
  in card column: the card is in the column
  then column column: the second column is right of the first
  assigned card worker: the worker has the card
  available worker: the worker has no card
  unowned card: nobody has the card
  finished card: the card's work in its column is complete
  blocks card card: the first card holds up the second
actions:
  pull-card:
    - in c a, then a b, finished c, unowned c, available w => in c b, assigned c w, not in c a, not finished c, not unowned c, not available w
    - Pull a card to the next column.
    - An available worker takes an unowned card whose work is complete and moves it one column right, out of its old one. Its work there is not complete yet. The card is assigned to the worker, who is busy.
  send-back:
    - in c b, then a b, assigned c w, not finished c => in c a, unowned c, available w, not in c b, not assigned c w
    - Reject a card.
    - Worker ?w gives up their unfinished card ?c and moves it from column ?b to column ?a on its left. Afterwards nobody has the card, it is in ?a only, and ?w is available.
  complete:
    - assigned c w, in c a, not finished c => finished c, unowned c, available w, not assigned c w
    - Finish work on a card.
    - A worker completes the unfinished card assigned to them, in whatever column it is, and takes their name off it. The card stays in its column, finished and unowned, and the worker is free for another.
  delegate:
    - assigned c v, available w, not finished c => assigned c w, available v, not assigned c v, not available w
    - Give a card to a colleague.
    - An unfinished card passes from the worker who has it to one who has no card. As a result the colleague is assigned and busy, and the first worker is released from it and available.
  switch-to-blocker:
    - assigned c w, blocks d c, unowned d => assigned d w, unowned c, not assigned c w, not unowned d
    - Work on the blocking card instead.
    - Imagine finding your card held up by another that nobody has. The action lets you drop yours, which becomes unowned, and take the blocker, which stops being so. Neither card changes column.
  unblock:
    - blocks d c, in d b, in c a, then a b, finished d => not blocks d c
    - Remove a blocker.
    - A card stops holding up another once its own work is complete and it is in the column just right of the other's. Only the dependency is erased, and both cards stay where they are.
init: in c1 todo, then todo doing, finished c1, unowned c1, available al
goal: in c1 doing, finished c1
