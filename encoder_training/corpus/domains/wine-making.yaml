description: make wine from grapes
types: {item: grapes must yeast young_wine clear_wine bottle cork crusher siphon basket}
predicates:
  holding item: true if you are holding the item
  at location: true if you are at the location
  has_vines location: true if vines grow at the location
  is_cool location: true if the location is cool and dark
  sterile bottle: true if the bottle has been sterilised
  full bottle: true if there is wine in the bottle
  corked bottle: true if the bottle is sealed
actions:
  walk:
    - at a => at b, not at a
    - walk somewhere else
    - You set off from one location and arrive at another.
  pick_grapes:
    - at l, has_vines l, holding basket => holding grapes
    - gather grapes from the vines
    - Where vines grow, you fill your basket with grapes.
  crush:
    - holding grapes, holding crusher => holding must, not holding grapes
    - crush the grapes
    - The crusher reduces the grapes to must.
  ferment:
    - at l, is_cool l, holding must, holding yeast => holding young_wine, not holding must, not holding yeast
    - add yeast and let the must ferment in a cool place
    - In a cool location the yeast works on the must. Both are consumed, and you have young wine.
  rack_wine:
    - holding young_wine, holding siphon => holding clear_wine, not holding young_wine
    - siphon the wine off its sediment
    - Using the siphon turns young wine into clear wine.
  sterilise:
    - holding bottle, not full bottle => sterile bottle
    - boil an empty bottle
    - A bottle of yours with nothing in it is sterilised.
  fill_bottle:
    - holding clear_wine, sterile bottle => full bottle, not holding clear_wine
    - pour the wine into a clean bottle
    - All your clear wine goes in a sterile bottle, which is then full.
  cork_bottle:
    - full bottle, holding cork => corked bottle, not holding cork
    - push in the cork
    - The cork that you hold seals the full bottle.
init: at barn, is_cool barn, has_vines slope, holding basket1, holding crusher1, holding yeast1, holding siphon1, holding bottle1, holding cork1
goal: corked bottle1
