description: A telecoms jointer connects optical fibres in a street cabinet.
predicates:
  coated fibre: the fibre end still has its plastic coating
  wiped fibre: the fibre end is clean
  square fibre: the fibre has a flat, cleaved end
  sleeved fibre: a protector has been slid onto the fibre
  fused fibre fibre: the first fibre is welded to the second
  protected fibre fibre: the joint of the first and the second fibre is encased
  lit fibre: the fibre carries light
  planned fibre fibre: the job sheet pairs the first fibre with the second
actions:
  strip:
    - coated f, not lit f => not coated f
    - Peel the fibre.
    - Think of a hair of glass in a plastic jacket. Provided no light is going through it, you can pull the jacket off, and afterwards the end is bare.
  wipe:
    - not coated f => wiped f
    - Clean the glass.
    - You draw the bare end through an alcohol tissue until it squeaks, and now it's spotless.
  cleave:
    - wiped f => square f
    - Snap the end off neatly.
    - Lay a cleaned fibre in the little guillotine and click! You have a face as flat as a mirror.
  thread-sleeve:
    - coated f, not sleeved f => sleeved f
    - Slip on the protective tube.
    - Everyone forgets this once. While the jacket is still on, and if there's no tube there already, you slide one down the fibre for later.
  fuse:
    - planned a b, square a, square b => fused a b, not square a, not square b
    - Weld two fibres together.
    - Take an incoming and an outgoing fibre that the job sheet matches up, both freshly cleaved. A spark melts them into one, so neither has a cut face any more.
  shrink:
    - fused a b, sleeved a => protected a b
    - Cover the joint.
    - You slide the tube waiting on the incoming fibre over the weld and pop it in the oven, which makes the joint safe to handle.
  light-up:
    - protected a b, lit a => lit b
    - Check the signal gets through.
    - If the incoming strand is live and the splice is encased, the outgoing strand comes alive too.
  enable-port:
    - not lit f, protected f g => lit f
    - Ask the exchange to switch on.
    - You ring the exchange to put light on a dark incoming fibre, which they only do when its joint is encased.
init: coated fa, coated fb, planned fa fb
goal: lit fb
