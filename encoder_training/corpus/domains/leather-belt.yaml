description: Making a belt from a hide. Anything struck with the mallet has to be done at a place with an anvil block.
types: {stock: hide cutter strap sponge stamp mallet punch dye gloves buckle rivet belt}
predicates:
  working-at place: the leatherworker is at the place
  block-at place: the place has an anvil block
  apron stock: the leatherworker has the stock
  cased stock: the stock has been dampened
  tooled stock: the stock has a pattern on it
  pierced stock: the stock has holes
  coloured stock: the stock is dyed
actions:
  change-place:
    - working-at a => working-at b, not working-at a
    - go to another place
    - The worker quits one place for another.
  cut-strap:
    - apron hide, apron cutter => apron strap
    - cut a strip of leather
    - Pull the strap cutter down the edge of the hide and you have a strap, with most of the hide still left.
  case:
    - apron strap, apron sponge => cased strap
    - dampen the leather
    - Sponge the strap until it is evenly moist.
  emboss:
    - working-at p, block-at p, apron strap, cased strap, apron stamp, apron mallet => tooled strap, not cased strap
    - stamp a pattern
    - Tap the stamp along the moist strap with the mallet. The pattern stays, and the leather dries as you work.
  punch-holes:
    - working-at p, block-at p, apron strap, apron punch, apron mallet => pierced strap
    - make the holes
    - Drive the punch through the strap with the mallet, five times, an inch apart.
  stain:
    - apron strap, not cased strap, apron dye, apron gloves => coloured strap, coloured gloves, not apron dye
    - dye the strap
    - Use the whole pot of dye on a dry strap. You need gloves, which end up the same colour.
  set-buckle:
    - working-at p, block-at p, apron strap, pierced strap, coloured strap, apron buckle, apron rivet, apron mallet => apron belt, not apron strap, not apron buckle, not apron rivet
    - rivet the buckle on
    - Fold the dyed, holed strap round the buckle and hammer the rivet shut with the mallet. Those three parts are now one belt.
init: working-at table, block-at corner, apron hide1, apron cutter1, apron sponge1, apron stamp1, apron mallet1, apron punch1, apron dye1, apron gloves1, apron buckle1, apron rivet1
goal: apron belt1, tooled strap1
