description: Build a kite and fly it.
types: {bit: dowel twine frame binbag scissors sail tape kite ribbon reel}
predicates:
  kid_at ground: the child is at the ground
  breezy ground: the ground has wind
  wires_over ground: power lines cross the ground
  dropped bit ground: the bit lies on the ground
  clutching bit: the child has the bit
  notched bit: the bit has notches in its ends
  tailed bit: the bit has a tail
  aloft bit: the bit is in the air
actions:
  run_to:
    - kid_at a => kid_at b, not kid_at a
    - run somewhere
    - The child dashes from ?a over to ?b.
  scoop_up:
    - kid_at g, dropped x g => clutching x, not dropped x g
    - pick a thing off the ground
    - Whatever lies at the child's feet can be picked up and is then carried.
  notch:
    - clutching dowel, clutching scissors => notched dowel
    - nick the ends of the sticks
    - The child scores a groove in each end of the dowel with the scissors.
  lash_frame:
    - clutching dowel, notched dowel, clutching twine => clutching frame, not clutching dowel, not clutching twine
    - tie the sticks into a cross
    - Grooved dowel and twine together become a frame, and neither is available separately afterwards.
  cut_sail:
    - clutching binbag, clutching scissors => clutching sail, not clutching binbag
    - cut a sail from a bin bag
    - Scissors turn the bin bag into a diamond-shaped sail.
  assemble:
    - clutching frame, clutching sail, clutching tape => clutching kite, not clutching frame, not clutching sail
    - tape the sail to the frame
    - The sail is taped over the frame and the two are now a kite. There is lots more tape on the roll.
  add_tail:
    - clutching kite, clutching ribbon => tailed kite, not clutching ribbon
    - tie on a tail
    - The ribbon is knotted to the bottom of the kite to steady it.
  launch:
    - kid_at g, breezy g, not wires_over g, clutching kite, tailed kite, clutching reel => aloft kite, not clutching kite
    - fly the kite
    - Somewhere windy and clear of power lines, the child lets go of a kite with a tail and keeps hold of the reel as it climbs.
init: kid_at shed, dropped dowel1 shed, breezy hill, clutching twine1, clutching binbag1, clutching scissors1, clutching tape1, clutching ribbon1, clutching reel1
goal: aloft kite1
