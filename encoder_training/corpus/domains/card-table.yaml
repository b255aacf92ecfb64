description: Players draw, swap and lay down cards.
predicates:
  in-deck card: the card is in the draw pile
  in-hand card player: the player holds the card
  discarded card: the card is on the discard pile
  melded card player: the player has laid the card down
  same-rank card card: the cards have the same value
  turn player: it is the player's turn
  has-drawn player: the player has drawn this turn
  sits-after player player: the second player is next after the first
actions:
  draw:
    - turn p, in-deck c, not has-drawn p => in-hand c p, has-drawn p, not in-deck c
    - Draw a card from the deck.
    - On their turn, a player who has not drawn yet takes a card from the draw pile into their hand.
  take-discard:
    - turn p, discarded c, not has-drawn p => in-hand c p, has-drawn p, not discarded c
    - Pick up a discarded card.
    - In place of drawing from the deck, the player whose turn it is may take a card off the discard pile. It counts as their one draw.
  lay-pair:
    - turn p, in-hand c p, in-hand d p, same-rank c d => melded c p, melded d p, not in-hand c p, not in-hand d p
    - Lay down two cards of the same value.
    - The current player moves two cards of equal rank from their hand to the table.
  discard:
    - turn p, has-drawn p, in-hand c p, sits-after p q => discarded c, turn q, not in-hand c p, not turn p, not has-drawn p
    - Throw a card away to end the turn.
    - Having drawn, the player puts a card from their hand on the discard pile. The turn passes to the next player and the draw is reset.
  reshuffle:
    - discarded c => in-deck c, not discarded c
    - Return a discard to the deck.
    - A card from the discard pile is shuffled back into the draw pile.
init: turn amy, sits-after amy ben, sits-after ben amy, in-deck two, in-deck king, in-hand queen ben, same-rank king queen
goal: melded king ben
