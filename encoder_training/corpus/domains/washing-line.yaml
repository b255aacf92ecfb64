description: Washing is pegged along a line, place by place.
predicates:
  hangs garment place: the garment hangs at the place
  open place: nothing hangs at the place
  sunward place place: the second place is next to the first on the sunny side
  basketed garment: the garment is in the basket
  pins peg garment: the peg holds the garment
  spare peg: the peg is in the bag
  dry garment: the garment is dry
actions:
  peg-out:
    - basketed g, open p, spare k => hangs g p, pins k g, not basketed g, not open p, not spare k
    - Hang something up.
    - Take a garment from the basket and a peg from the bag, and hang the garment at an empty place on the line. The peg holds it and is no longer spare, the place is taken, and the garment is out of the basket.
  share-peg:
    - basketed g, open b, sunward a b, hangs h a, pins k h => hangs g b, pins k g, not basketed g, not open b
    - Hang something using a neighbour's peg.
    - A garment from the basket is hung at the empty place on the sunny side of one already hanging, and tucked under that one's peg. The peg now holds both. The place is taken and the garment has left the basket.
  take-in:
    - hangs g p, pins k g, dry g => basketed g, open p, spare k, not hangs g p, not pins k g
    - Bring in dry washing.
    - Dry garment ?g is released from its peg ?k and taken down from place ?p. It goes in the basket, the peg goes back in the bag, and ?p has nothing hanging at it afterwards.
  slide-sunward:
    - hangs g a, sunward a b, open b => hangs g b, open a, dry g, not hangs g a, not open b
    - Slide washing into the sun.
    - A hanging garment is slid to the next place on the sunny side, provided nothing hangs there. As a result it dries and occupies that place, and its old place is left empty. Its peg travels with it.
  slide-shadeward:
    - hangs g b, sunward a b, open a, dry g => hangs g a, open b, not hangs g b, not open a
    - Slide dry washing into the shade.
    - To keep it from fading, a garment that is already dry is slid to the empty neighbouring place away from the sun. That place is then taken by it, and the sunnier one that it left is empty.
  give-way:
    - hangs g a, hangs h b, sunward a b, dry h, not dry g => hangs g b, hangs h a, not hangs g a, not hangs h b
    - Swap wet and dry washing.
    - Imagine a dry garment hanging just on the sunny side of a wet one. The action exchanges them, so that each leaves its place and hangs at the other's. The wet one does not dry straight away.
init: basketed shirt, open p1, open p2, sunward p1 p2, spare k1
goal: dry shirt
