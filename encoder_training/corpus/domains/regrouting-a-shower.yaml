description: Old grout is replaced on tiled walls. All work is done standing at the wall in question.
types: {tackle: rake mask vacuum grout float sponge sealer}
predicates:
  facing_wall wall: the tiler stands at the wall
  in_toolbox tackle: the tiler has the tackle
  donned tackle: the tiler is wearing the tackle
  mouldy wall: the wall has old black grout
  dusty wall: the wall's joints are full of dust
  grouted wall: the wall has fresh grout
  hazy wall: the tiles are smeared
  wetted tackle: the tackle is damp
  waterproof wall: the wall is sealed
actions:
  turn_to:
    - facing_wall a => facing_wall b, not facing_wall a
    - move to another wall
    - Done with this wall for now, shuffle round to that one.
  mask_up:
    - in_toolbox mask => donned mask, not in_toolbox mask
    - put on a dust mask
    - Mask out of the box, onto your face.
  rake_out:
    - facing_wall w, mouldy w, in_toolbox rake, donned mask => dusty w, not mouldy w
    - scrape out the old grout
    - Mask on for this. Grout rake down every joint till the black stuff's gone. Leaves dust everywhere.
  hoover:
    - facing_wall w, dusty w, in_toolbox vacuum => not dusty w
    - vacuum the joints
    - Run the vac over and get all the powder out of the joints.
  spread:
    - facing_wall w, not mouldy w, not dusty w, in_toolbox grout, in_toolbox float => grouted w, hazy w, not in_toolbox grout
    - press in new grout
    - Joints must be raked out and dust-free. One tub does one wall, pushed in with the float. Tiles will look smeary.
  dampen:
    - in_toolbox sponge => wetted sponge
    - wet the sponge
    - Dunk your sponge and give it a squeeze. Anywhere will do.
  wash_down:
    - facing_wall w, hazy w, in_toolbox sponge, wetted sponge => not hazy w
    - wipe the smears off
    - Damp sponge, diagonal strokes, film comes off the tile faces. Grout stays in the joints.
  seal:
    - facing_wall w, grouted w, not hazy w, in_toolbox sealer => waterproof w, not in_toolbox sealer
    - seal the grout
    - New grout, clean tiles, then empty the sealer can over it. Water will bead off.
init: facing_wall east, mouldy west, in_toolbox rake1, in_toolbox mask1, in_toolbox vacuum1, in_toolbox grout1, in_toolbox float1, in_toolbox sponge1, in_toolbox sealer1
goal: waterproof west
