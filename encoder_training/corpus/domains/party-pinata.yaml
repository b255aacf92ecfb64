description: A papier-mache pinata is made, hung and smashed.
types: {element: balloon flour water paste paper shell pin sweets rope stick}
predicates:
  am_at location: I am at the location
  beam_over location: the location has a beam overhead
  i_have element: I have the element
  inflated element: the element is blown up
  gooey element: the element is wet with paste
  stuffed element: the element has sweets in it
  hung element location: the element hangs at the location
  smashed element: the element is broken
actions:
  goto:
    - am_at a => am_at b, not am_at a
    - go to a location
    - I am going from a location to other one.
  blow_up:
    - i_have balloon, not inflated balloon => inflated balloon
    - inflate the balloon
    - I blow in my ballon, which is flat before, and make a knot.
  stir_paste:
    - i_have flour, i_have water => i_have paste, not i_have flour, not i_have water
    - make paste
    - I mix the flour with the water. After I have glue paste and not more the two ingredents.
  layer:
    - i_have balloon, inflated balloon, i_have paper, i_have paste => i_have shell, gooey shell, not i_have balloon, not i_have paper, not i_have paste
    - cover the balloon in paper strips
    - All paper and all paste is going on the full balloon. From this three I recieve one shell, still wet.
  leave_overnight:
    - gooey e => not gooey e
    - let it dry
    - The sticky thing is waiting one night and become dry.
  pop_and_fill:
    - i_have shell, not gooey shell, i_have pin, i_have sweets => stuffed shell, not i_have sweets
    - pop the balloon and add the sweets
    - When shell is dry I make hole with pin and put inside all my candys.
  hoist:
    - am_at l, beam_over l, i_have shell, stuffed shell, i_have rope => hung shell l, not i_have shell, not i_have rope
    - hang it up
    - Under a beam I tie the filled shell with rope. Both is staying up there.
  whack:
    - am_at l, hung shell l, stuffed shell, i_have stick => smashed shell, i_have sweets, not stuffed shell, not hung shell l
    - hit the pinata
    - I beat the hanging full shell with stick, it break and fall down, and the sweets come out for me.
init: am_at kitchen, beam_over barn, i_have balloon1, i_have flour1, i_have water1, i_have paper1, i_have pin1, i_have sweets1, i_have rope1, i_have stick1
goal: smashed shell1
