description: Changing the strings on an acoustic guitar.
types: {accessory: winder cutters strings tuner cloth lemonoil}
predicates:
  present room: Indicates whether the player is in the room
  rests guitar room: Indicates whether the guitar is in the room
  quiet room: Indicates whether the room is quiet
  pocketed accessory: Indicates whether the player has the accessory
  strung guitar: Indicates whether the guitar has strings on
  taut guitar: Indicates whether the strings are under tension
  conditioned guitar: Indicates whether the fretboard has been oiled
  in-tune guitar: Indicates whether the guitar is at pitch
  stained accessory: Indicates whether the accessory is soiled
actions:
  carry-guitar:
    - present a, rests g a => present b, rests g b, not present a, not rests g a
    - take the guitar to another room
    - Player and guitar ?g both leave room ?a and turn up in room ?b.
  slacken:
    - present r, rests g r, taut g, pocketed winder => not taut g, not in-tune g
    - loosen the strings
    - Crank the pegs of ?g with the winder until the tight strings flop. Naturally it is out of tune after that.
  snip-off:
    - present r, rests g r, strung g, not taut g, pocketed cutters => not strung g
    - cut the old strings off
    - Only once they are slack, cut the strings of ?g with wire cutters and pull them out.
  oil-fretboard:
    - present r, rests g r, not strung g, pocketed cloth, pocketed lemonoil => conditioned g, stained cloth, not pocketed lemonoil
    - oil the fretboard
    - While ?g has no strings, rub the whole sample bottle of lemon oil into the wood. The cloth comes away brown.
  thread-new:
    - present r, rests g r, not strung g, pocketed strings => strung g, not pocketed strings
    - put new strings on
    - The packet of strings goes onto the bare guitar ?g. They are still loose at this point.
  wind-up:
    - present r, rests g r, strung g, pocketed winder => taut g
    - tighten the strings
    - Use the winder to bring the strings on ?g up to tension.
  tune:
    - present r, rests g r, quiet r, taut g, pocketed tuner => in-tune g
    - tune the guitar
    - In a room ?r without noise, adjust the tensioned strings of ?g until the tuner shows green.
init: present lounge, rests dread lounge, quiet attic, strung dread, taut dread, pocketed winder1, pocketed cutters1, pocketed strings1, pocketed tuner1, pocketed cloth1, pocketed lemonoil1
goal: conditioned dread, in-tune dread
