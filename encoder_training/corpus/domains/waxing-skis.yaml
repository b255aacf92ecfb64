description: Hot waxing a ski in the garage.
types: {kit: ski iron wax scraper brush rag solvent}
predicates:
  loc area: where the person is
  holds kit: the person holds the piece of kit
  vise_in area: the area has a vise
  outlet_in area: the area has an outlet
  clamped kit area: the kit is clamped in the vise of the area
  degreased kit: the kit is free of grime
  heated kit: the kit is hot
  coated kit: the kit has a thick layer of wax
  scraped kit: the kit has been scraped
  fast kit: the kit glides well
actions:
  move:
    - loc a => loc b, not loc a
    - go elsewhere
    - Person go from one area to other area and is not in first any more.
  clamp:
    - loc a, vise_in a, holds ski => clamped ski a, not holds ski
    - put the ski in the vise
    - In area with vise, person fix the ski there, so he dont hold it now.
  clean_base:
    - loc a, clamped ski a, holds rag, holds solvent => degreased ski, not holds solvent
    - wipe the base with cleaner
    - Wipe the clamped ski with rag and solvent for remove old grease. Solvent is finish after, the rag you can use again.
  warm_iron:
    - loc a, outlet_in a, holds iron => heated iron
    - plug in the iron
    - The iron in hand become hot, only possible where is electric outlet.
  melt_on:
    - loc a, clamped ski a, degreased ski, holds iron, heated iron, holds wax => coated ski, not holds wax
    - iron wax onto the ski
    - With hot iron you melt all the wax on the clean ski in vise, and it have thick layer.
  scrape:
    - loc a, clamped ski a, coated ski, holds scraper => scraped ski, not coated ski
    - scrape off the extra wax
    - Push the scraper from tip to tail of the waxed ski, untill thick layer is gone.
  polish:
    - holds brush, scraped ski, loc a, clamped ski a => fast ski
    - brush the base to a shine
    - After scraping, use brush on ski while it is still in vise. Then it glide very good.
init: loc porch, vise_in garage, outlet_in garage, holds ski1, holds iron1, holds wax1, holds scraper1, holds brush1, holds rag1, holds solvent1
goal: fast ski1
