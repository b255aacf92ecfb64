description: A solitaire puzzle in which runes are promoted through ranks by feeding on one another.
predicates:
  rank rune tier: the rune stands at the tier
  above tier tier: the first tier is directly above the second
  lowest tier: the tier is the bottom one
  highest tier: the tier is the top one
  in-bag rune: the rune is out of play
  face-up rune: the rune shows its sign
  kin rune rune: the first rune is of the same family as the second
  crowned rune: the rune has been scored
actions:
  draw:
    - in-bag r, lowest t => rank r t, not in-bag r
    - Bring a new rune into play.
    - Takes ?r out of the bag and sets it at ?t, the bottom tier, without turning it over.
  reveal:
    - rank r t, not face-up r => face-up r
    - Turn a rune over.
    - Flips a hidden ?r standing at ?t so that its sign can be seen.
  absorb:
    - rank a lo, rank b lo, above hi lo, face-up a, face-up b, not = a b => rank a hi, in-bag b, not rank a lo, not rank b lo, not face-up b
    - One rune eats its equal and rises.
    - Two visible runes ?a and ?b share tier ?lo. ?a climbs to ?hi, just above, while ?b is turned down and goes back in the bag.
  hoist:
    - rank a hi, rank b lo, above hi lo, kin a b, face-up a => rank b hi, not rank b lo, not face-up a
    - Pull a relative up a level.
    - A visible ?a at ?hi lifts its kinsman ?b from the tier below to join it. The effort turns ?a face down.
  sink:
    - rank r hi, above hi lo => rank r lo, face-up r, not rank r hi
    - Drop a rune one level.
    - Lowers ?r from ?hi to ?lo, one step beneath; it lands with its sign showing.
  crown:
    - rank r t, highest t, face-up r => crowned r, not rank r t
    - Score a rune at the top.
    - Removes a face-up ?r from the summit ?t and counts it as scored. It does not return to the bag.
init: in-bag fe, in-bag ur, lowest t1, above t2 t1, highest t2
goal: crowned fe
