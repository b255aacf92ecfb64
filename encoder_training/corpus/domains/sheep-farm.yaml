description: A shepherd and a dog manage sheep in fields.
predicates:
  grazing sheep field: the sheep is in the field
  dog-in field: the dog is in the field
  gap field field: there is an opening from the first field to the second
  has-shed field: the shearing shed stands in the field
  penned sheep: the sheep is in the pen
  pen-empty: the pen holds no sheep
  woolly sheep: the sheep has its fleece
  fleece-stored sheep: the fleece of the sheep is in the sack
  dipped sheep: the sheep has been treated against ticks
actions:
  send-dog:
    - dog-in a => dog-in b, not dog-in a
    - Whistle the dog to another field.
    - The dog runs from the field it is in to any other, jumping the walls.
  herd:
    - dog-in a, grazing s a, gap a b => dog-in b, grazing s b, not dog-in a, not grazing s a
    - The dog drives a sheep into the next field.
    - The dog and a sheep are in the same field, and an opening leads to another. Both of them leave the first field and end up in the second.
  pen:
    - grazing s f, dog-in f, has-shed f, pen-empty => penned s, not grazing s f, not pen-empty
    - Get a sheep into the pen.
    - In the field with the shed, the dog chases a grazing sheep into the pen. The pen takes only one animal, so it has to be empty first.
  shear:
    - penned s, woolly s => fleece-stored s, not woolly s
    - Clip the wool off a penned sheep.
    - A woolly sheep in the pen is shorn and its fleece goes in the sack.
  dip:
    - penned s, not woolly s => dipped s
    - Dip a shorn sheep.
    - A sheep that is in the pen and has lost its fleece is treated against ticks.
  turn-out:
    - penned s, has-shed f => grazing s f, pen-empty, not penned s
    - Let the sheep out of the pen.
    - The penned sheep is released to graze in the field by the shed, and the pen is free for another.
init: grazing dolly hill, dog-in yard, gap hill yard, has-shed yard, pen-empty, woolly dolly
goal: dipped dolly, grazing dolly yard
