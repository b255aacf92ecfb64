description: Two players shift pebbles round a ring of hollows.
predicates:
  tally pit num: the pit contains that number of pebbles
  plus-one num num: the second number is the successor of the first
  clockwise pit pit: the second pit follows the first clockwise
  hand-over player pit: the player's hand hovers over the pit
  pinching player: the player holds a pebble
  owns player pit: the pit is on the player's side
  turn player: it is the player's turn
actions:
  pinch-own:
    - hand-over p a, owns p a, not pinching p, tally a h, plus-one l h => pinching p, tally a l, not tally a h
    - Take a pebble from your pit.
    - A player who is not yet holding a pebble takes one from the pit under their hand, which must be on their own side. The pit's number goes down from its present value to the preceding one, and the player is holding a pebble.
  pinch-foreign:
    - hand-over p a, not owns p a, turn p, not pinching p, tally a h, plus-one l h => pinching p, tally a l, not tally a h
    - Steal a pebble.
    - On their turn only, an empty-handed player may take a pebble from the pit under their hand when that pit is not theirs. The player then holds a pebble, and the pit contains one fewer, its former number no longer applying.
  sow:
    - hand-over p a, pinching p, tally a l, plus-one l h => tally a h, not tally a l, not pinching p
    - Drop a pebble.
    - Player ?p, holding a pebble over pit ?a, lets it fall. The pit must contain ?l pebbles, and ?h must be the successor of ?l. Afterwards the pit contains ?h rather than ?l, and ?p holds nothing. Whose pit it is makes no difference.
  sweep-on:
    - turn p, hand-over p a, clockwise a b, pinching p => hand-over p b, not hand-over p a
    - Carry a pebble clockwise.
    - Imagine your hand travelling round the board. The action moves it from the pit it hovers over to the next one clockwise, provided it is your turn and you are holding a pebble. As a result it is over the new pit only, still holding the pebble.
  sweep-back:
    - turn p, hand-over p a, clockwise b a, not pinching p => hand-over p b, not hand-over p a
    - Draw an empty hand back.
    - The player whose turn it is moves their hand anticlockwise, from the pit it is over to the pit that comes just before. This is allowed only while they hold no pebble. The hand leaves the first pit and hovers over the earlier one.
  yield-turn:
    - turn p, not pinching p, hand-over p a, owns q a, not = p q => turn q, not turn p
    - End your turn.
    - A turn ends when the player to move holds no pebble and has their hand over a pit belonging to a different player. The turn passes from the mover to the owner of that pit. No pebbles are moved and the hand stays put.
init: turn ama, hand-over ama a1, owns ama a1, clockwise a1 a2, tally a1 n1, tally a2 n0, plus-one n0 n1
goal: tally a2 n1
