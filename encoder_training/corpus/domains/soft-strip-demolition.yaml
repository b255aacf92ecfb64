description: An old office is taken down storey by storey.
predicates:
  intact storey: the storey still stands
  on-top storey: nothing stands above the storey
  rests-on storey storey: the first storey sits on the second
  asbestos storey: the storey contains asbestos
  tented storey: the storey is sealed in plastic sheeting
  fittings storey: carpets, doors and ceilings remain
  debris storey: rubble lies on the storey
  services-live: gas and electricity are connected
  listed storey: the storey has heritage protection
actions:
  disconnect:
    - services-live => not services-live
    - cut off gas and power
    - The utility companys come and cap the supplies wich are still connected to building.
  tent:
    - asbestos s, not tented s => tented s
    - seal off a contaminated floor
    - Floor that have asbestos and is not enclosed yet get wrapped airtight in polythene.
  abate:
    - asbestos s, tented s => not asbestos s, not tented s
    - remove the asbestos
    - Inside of the enclosure, workers in mask bag all the dangerous fibre. At the end also the sheeting is took down.
  gut:
    - fittings s, not asbestos s, not services-live => not fittings s
    - rip out the interior
    - Labourers pull out doors, carpet and ceiling. Floor must be free of asbestos and the supplys dead.
  break-down:
    - on-top u, rests-on u l, not fittings u, not debris u, not listed u => on-top l, debris l, not on-top u, not intact u
    - knock down the top floor
    - Small excavator destroy the highest storey, if it is gutted, clear of rubble and not protected. The pieces fall on storey under it, that is now the highest.
  chute:
    - debris s => not debris s
    - clear the rubble
    - Broken concrete laying on the storey is pushed down the old lift shaft.
init: intact s2, intact s1, on-top s2, rests-on s2 s1, asbestos s2, fittings s2, services-live
goal: not intact s2, not debris s1
