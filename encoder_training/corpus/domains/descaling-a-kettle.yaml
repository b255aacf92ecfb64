description: How to get limescale out of an electric kettle.
types: {item: kettle vinegar jug brush cloth}
predicates:
  standing-in room: the player is in the room
  lies item room: the item lies in the room
  toting item: the player carries the item
  has-tap room: the room has a tap
  has-socket room: the room has a power socket
  watered item: the item holds water
  acidic item: the item has acid in it
  hot item: the item is hot
  furred item: the item is coated with scale
actions:
  walk:
    - standing-in a => standing-in b, not standing-in a
    - go to another room
    - You stroll out of the room you are in and end up in another.
  grab:
    - standing-in r, lies i r => toting i, not lies i r
    - pick something up
    - Picture something sitting in the same room as you. This action lets you take it along, and afterwards it is no longer lying there.
  fill-jug:
    - standing-in r, has-tap r, toting jug => watered jug
    - run water into the jug
    - Hold the jug under the tap, in a room that has one, until it is full.
  mix-solution:
    - toting kettle, toting jug, watered jug, toting vinegar => watered kettle, acidic kettle, not watered jug, not toting vinegar
    - pour water and vinegar into the kettle
    - Empty the full jug into the kettle and add all of your vinegar. The kettle now holds a watery acid mix; you keep the jug.
  boil:
    - standing-in r, has-socket r, toting kettle, watered kettle => hot kettle
    - switch the kettle on
    - Plug in wherever there is an outlet and let it heat up. Never do this with a dry kettle.
  scrub:
    - toting kettle, toting brush, hot kettle, acidic kettle => not furred kettle
    - brush off the loosened scale
    - While the kettle you hold is still hot and has the acid inside, work the brush round the element until the deposit is gone.
  rinse:
    - standing-in r, has-tap r, toting kettle => not acidic kettle, not hot kettle, not watered kettle
    - rinse the kettle out
    - At the tap, swill the kettle and tip it out, leaving it cold, empty and free of vinegar.
init: standing-in pantry, lies vinegar1 pantry, toting kettle1, toting jug1, toting brush1, furred kettle1, has-tap kitchen, has-socket kitchen
goal: not furred kettle1, not acidic kettle1
