description: Cutting a lino block and pulling a print by hand.
types: {material: lino pencil gouge roller ink sheet baren rag}
predicates:
  artist-at station: artist position
  radiator-at station: radiator position
  slab-at station: inking slab position
  equipped material: in the artist's possession
  warm material: warmed through
  drawn-on material: bears a design
  carved material: has been cut
  inky material: covered in ink
  printed material: bears a print
actions:
  step-over:
    - artist-at a => artist-at b, not artist-at a
    - move to another station
    - artist at one station - crosses the studio - now at the other
  sketch:
    - equipped lino, equipped pencil => drawn-on lino
    - draw the design on the lino
    - need lino - need pencil - design goes on in mirror image - both are kept
  soften:
    - artist-at s, radiator-at s, equipped lino => warm lino
    - warm the lino up
    - stand by the radiator - hold the lino against it - lino no longer cold
  carve:
    - equipped lino, drawn-on lino, warm lino, equipped gouge => carved lino, not warm lino
    - cut out the design
    - lino must be warm and have a drawing on it - gouge away the white areas - block is cut, and has gone cold by the end
  charge-roller:
    - artist-at s, slab-at s, equipped roller, equipped ink => inky roller, not equipped ink
    - roll out some ink
    - at the slab - squeeze out all the ink - work the roller in it until coated
  ink-block:
    - equipped roller, inky roller, equipped lino, carved lino => inky lino, not inky roller
    - ink the block
    - loaded roller over carved block - ink passes from the roller to the lino - roller left bare
  pull-print:
    - equipped lino, inky lino, equipped sheet, not printed sheet, equipped baren => printed sheet, not inky lino
    - make a print
    - blank sheet on inked block - rub with the baren - peel back - sheet has the picture, block needs inking again
  wipe:
    - equipped m, inky m, equipped rag => inky rag, not inky m
    - wipe the ink off something
    - take a rag to anything inky you hold - it comes clean - the rag does not
init: artist-at window, radiator-at window, slab-at bench, equipped lino1, equipped pencil1, equipped gouge1, equipped roller1, equipped ink1, equipped sheet1, equipped baren1
goal: printed sheet1
