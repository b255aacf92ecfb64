description: Collectors soak, mount and trade postage stamps.
predicates:
  belongs stamp collector: Stamp owner
  on-paper stamp: Still stuck to envelope
  soggy stamp: Wet stamp
  curled stamp: Not flat
  identified stamp: Catalogue number known
  mounted stamp page: Stamp position in album
  loose stamp: Not in any album
  wants collector stamp: Wish list entry
  album-of page collector: Page owner
actions:
  soak:
    - on-paper s => soggy s, not on-paper s
    - float the stamp off its envelope
    - A stamp on a scrap of envelope sits in lukewarm water until it comes away, wet through.
  air-dry:
    - soggy s => curled s, not soggy s
    - let the stamp dry
    - Left face down on blotting paper, a wet stamp dries out but rolls up at the edges.
  flatten:
    - curled s, not soggy s => not curled s
    - press the stamp flat
    - A dry, curled stamp spends the night under a heavy weight and comes out flat.
  look-up:
    - not on-paper s => identified s
    - find the stamp in the catalogue
    - The watermark can only be read once the backing paper is off; then the stamp's number can be found.
  hinge:
    - belongs s c, album-of p c, loose s, identified s, not soggy s, not curled s => mounted s p, not loose s
    - stick the stamp in the album
    - A collector fixes a loose stamp of their own on one of their own pages. It must be dry, flat and identified.
  unhinge:
    - mounted s p => loose s, not mounted s p
    - take the stamp out of the album
    - Peel the hinge gently so the stamp comes off its page. Ownership is not affected.
  give-duplicate:
    - belongs s g, loose s, wants t s => belongs s t, not belongs s g, not wants t s
    - give a stamp to someone who wants it
    - Collector ?g hands an unmounted stamp to ?t, who has been looking for it and now crosses it off the list.
init: belongs penny al, on-paper penny, loose penny, wants bea penny, album-of pg bea
goal: mounted penny pg
