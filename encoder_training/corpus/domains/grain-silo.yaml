description: A farm dries and stores its harvest in bins. Grain only ever goes into a bin that is empty and swept.
predicates:
  at_pit lot: the lot lies in the intake pit
  in_bin lot bin: the lot is held in the bin
  is_empty bin: the bin holds no grain
  is_swept bin: the bin is free from old residue
  auger bin bin: an auger runs from the first bin to the second
  has_burner bin: the bin is fitted for drying
  is_damp lot: the lot is too moist to keep
  is_warm lot: the lot is warm
  is_sold lot: the lot has gone to the merchant
actions:
  sweep:
    - is_empty b, not is_swept b => is_swept b
    - Brush out a bin.
    - Weevils overwinter in the dust of last year's crop, so a dirty bin with nothing in it gets a thorough going-over with broom and vacuum.
  elevate:
    - at_pit l, is_empty b, is_swept b => in_bin l b, not at_pit l, not is_empty b, not is_swept b
    - Put new grain in a bin.
    - The bucket elevator, older than the farmer, lifts a lot out of the intake and pours it into a bin, wet or dry as it may be. The bin is then full and dusty.
  transfer:
    - in_bin l a, auger a b, is_empty b, is_swept b => in_bin l b, is_empty a, not in_bin l a, not is_empty b, not is_swept b
    - Shift grain between bins.
    - A lot is screwed along the auger from the source bin to the target bin. Its temperature and moisture do not change, and the target will need cleaning later.
  dry:
    - in_bin l b, has_burner b, is_damp l => is_warm l, not is_damp l
    - Dry the grain.
    - Merchants dock the price for every point of moisture. In a bin with a burner, hot air is blown through a wet lot, which comes out dry but heated.
  aerate:
    - in_bin l b, is_warm l => not is_warm l
    - Cool the grain down.
    - Any bin has fans, with or without a burner. They run through the night until the heated lot inside is cold.
  outload:
    - in_bin l b, not is_damp l, not is_warm l => is_sold l, is_empty b, not in_bin l b
    - Sell the grain.
    - The buyer takes a cool, dry lot out of its bin, leaving nothing but chaff, which someone else will have to sweep.
init: at_pit wheat, is_damp wheat, is_empty b1, has_burner b1, is_empty b2, auger b1 b2
goal: is_sold wheat
