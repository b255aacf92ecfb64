description: A decorator repaints the walls of a flat.
predicates:
  cracked wall: the wall has cracks
  rough wall: the wall is rough
  masked wall: the edges of the wall are taped
  primed wall: the wall has an undercoat
  coloured wall colour: the wall is painted in the colour
  roller_clean: the roller has no paint on it
  roller_loaded colour: the roller is loaded with the colour
  tin_open colour: the tin of the colour is open
actions:
  fill_cracks:
    - cracked w => rough w, not cracked w
    - Fill the cracks in a wall.
    - Filler is pressed in to a cracked wall. The cracks vanish but the surface is left rough.
  sand:
    - rough w => not rough w, not primed w
    - Sand a wall smooth.
    - Sandpaper takes the roughness off a wall, together with any undercoat.
  mask:
    - not masked w => masked w
    - Tape the edges of a wall.
    - Masking tape is run around a wall that has none.
  prime:
    - masked w, not cracked w, not rough w => primed w
    - Apply undercoat to a smooth, taped wall.
    - A wall can be primed when it is masked and has neither cracks nor rough patches.
  load_roller:
    - roller_clean, tin_open c => roller_loaded c, not roller_clean
    - Dip the roller in paint.
    - A clean roller is dipped in an open tin, and from then on carries that colour.
  paint:
    - primed w, masked w, roller_loaded c => coloured w c, not primed w
    - Roll colour on to a primed wall.
    - The colour on the roller is spread over a primed and masked wall. It covers the undercoat. The roller stays loaded.
  rinse_roller:
    - roller_loaded c => roller_clean, not roller_loaded c
    - Wash the roller.
    - The paint is rinsed out of a loaded roller, which is clean again.
init: cracked east, roller_clean, tin_open ochre
goal: coloured east ochre, roller_clean
