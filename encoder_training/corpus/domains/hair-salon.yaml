description: A stylist washes, cuts and colours hair.
predicates:
  on-sofa client: the client waits on the sofa
  in-chair client chair: the client sits in the chair
  unused chair: the chair is empty
  basin chair: the chair is at a wash basin
  hair-wet client: the hair of the client is wet
  hair-cut client: the hair has been cut
  dyed client shade: the hair is dyed in the shade
  tube-left shade: a tube of the shade is in the cupboard
  allergic client: the client reacts to dye
actions:
  call-client:
    - on-sofa c, unused h => in-chair c h, not on-sofa c, not unused h
    - Invite a waiting client to a chair.
    - The client gets up from the sofa and takes an empty chair.
  change-chair:
    - in-chair c a, unused b => in-chair c b, unused a, not in-chair c a, not unused b
    - Move a client to a different chair.
    - The client swaps their chair for an empty one. The first is now empty and the second is not.
  shampoo:
    - in-chair c h, basin h => hair-wet c
    - Wash the hair.
    - A client sitting at a basin has their hair washed, which leaves it wet.
  cut:
    - in-chair c h, not basin h, hair-wet c => hair-cut c
    - Cut wet hair.
    - The stylist cuts the wet hair of a client seated away from the basins.
  blow-dry:
    - in-chair c h, hair-wet c => not hair-wet c
    - Dry the hair.
    - The dryer is used on a seated client until their hair is no longer wet.
  dye:
    - in-chair c h, tube-left s, not allergic c, not hair-wet c => dyed c s, not tube-left s
    - Colour dry hair.
    - A tube of the shade is used up on a client in a chair. Their hair has to be dry and they must not be allergic.
init: on-sofa zoe, unused c1, unused c2, basin c1, tube-left auburn
goal: hair-cut zoe, dyed zoe auburn
