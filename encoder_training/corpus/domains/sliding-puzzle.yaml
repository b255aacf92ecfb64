description: Numbered tiles slide in a frame.
predicates:
  tile-at tile square: the tile is on the square
  blank square: the square has no tile
  left-of square square: the first square is to the left of the second
  over square square: the first square is above the second
  stuck tile: the tile is jammed
  has-oil: there is a drop of oil left
actions:
  slide-right:
    - tile-at t a, left-of a b, blank b, not stuck t => tile-at t b, blank a, not tile-at t a, not blank b
    - Slide a tile sideways into the gap on its right.
    - A tile that is not jammed and lies left of the blank square moves into it. Its old square becomes the blank one.
  slide-down:
    - tile-at t a, over a b, blank b, not stuck t => tile-at t b, blank a, not tile-at t a, not blank b
    - Slide a tile into the gap below it.
    - A tile above the blank square drops into it, unless it is stuck, and leaves a blank where it was.
  oil:
    - stuck t, has-oil => not stuck t, not has-oil
    - Free a jammed tile with oil.
    - The last drop of oil is used to loosen a stuck tile.
  exchange:
    - tile-at t a, tile-at u b, left-of a b => tile-at t b, tile-at u a, stuck t, not tile-at t a, not tile-at u b
    - Force two tiles that lie side by side to trade places.
    - Two tiles, one left of the other, are prised out and each put on the other's square. The first one gets jammed in the process.
init: tile-at one nw, left-of nw ne, over ne se, blank ne, blank se, stuck one, has-oil
goal: tile-at one se
