description: A hole in a wall is patched. The handyman has to be in the wall's room for any work on the wall, and has to be carrying whatever tools he uses.
types: {supply: knife mesh powder water bucket filler trowel sander}
predicates:
  is_in room: the handyman's room
  wall_of wall room: the wall belongs to the room
  left_in supply room: the supply has been left in the room
  carrying supply: the handyman carries the supply
  ragged wall: the hole in the wall has torn edges
  meshed wall: the hole is bridged with mesh
  filled wall: the hole is filled
  tacky wall: the filler on the wall is still wet
  flush wall: the repair is level with the wall
  dirty supply: the supply needs washing
actions:
  collect:
    - is_in r, left_in s r => carrying s, not left_in s r
    - pick up a supply
    - He picks up something that was left in the room where he is.
  enter:
    - is_in a => is_in b, not is_in a
    - go into another room
    - The handyman goes from room ?a into room ?b.
  trim_hole:
    - is_in r, wall_of w r, ragged w, carrying knife => not ragged w
    - tidy the edges of the hole
    - The torn paper round the hole is cut back with a knife, leaving neat edges.
  apply_mesh:
    - is_in r, wall_of w r, not ragged w, carrying mesh => meshed w, not carrying mesh
    - stick mesh over the hole
    - His self-adhesive mesh patch goes over a neatly trimmed hole and stays on the wall.
  mix_filler:
    - carrying powder, carrying water, carrying bucket => carrying filler, dirty bucket, not carrying powder, not carrying water
    - mix up some filler
    - Powder and water are stirred together in the bucket and turn into filler. The bucket gets messy.
  skim:
    - is_in r, wall_of w r, meshed w, carrying filler, carrying trowel => filled w, tacky w, dirty trowel, not carrying filler
    - spread filler over the patch
    - The whole batch is trowelled over the mesh. The hole is filled, though still wet, and the trowel is caked.
  let_set:
    - tacky w => not tacky w
    - wait for it to dry
    - Wet filler hardens by itself overnight; nobody needs to be around.
  sand_back:
    - is_in r, wall_of w r, filled w, not tacky w, carrying sander => flush w
    - sand the repair level
    - Filler that has gone hard is rubbed down until it is even with the wall.
init: is_in hall, wall_of north den, ragged north, left_in mesh1 hall, carrying knife1, carrying powder1, carrying water1, carrying bucket1, carrying trowel1, carrying sander1
goal: flush north
