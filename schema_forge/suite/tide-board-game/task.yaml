name: tide-board-game
description: A solo board game about a sandy island. One pawn moves between tiles and builds beacons.
  Low tiles are under water at high tide. These are the complete rules.
types:
  tile: object
predicates:
  (pawn-on ?t - tile): the pawn stands on ?t
  (next-to ?t - tile ?u - tile): the pawn can step from ?t to ?u
  (low ?t - tile): ?t floods at high tide
  (high-tide): the tide is in
  (driftwood ?t - tile): a piece of driftwood lies on ?t
  (laden): the pawn carries a piece of driftwood
  (beacon ?t - tile): a beacon stands on ?t
  (burning ?t - tile): the beacon on ?t is alight
actions:
  step: The pawn moves from its tile to one next to it. It may not move onto a low tile at high tide.
  gather: A pawn that is not laden takes the driftwood from its tile, and is then laden.
  build: A laden pawn builds a beacon on its own tile, which must not be low or have a beacon already.
    It is then no longer laden.
  kindle: The pawn sets the beacon on its own tile burning. This is allowed only at high tide.
  flood: The tide comes in, if it is out and the pawn stands on a tile that is not low. Every low tile
    loses its driftwood.
  ebb: The tide goes out, if it is in. Nothing else changes.
problems:
- first-light.pddl
- two-headlands.pddl
- three-fires.pddl
