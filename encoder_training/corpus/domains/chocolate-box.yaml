description: A chocolatier arranges sweets in the cups of a gift box using tongs.
predicates:
  in-cup sweet cup: the sweet sits in the cup
  empty-cup cup: the cup has no sweet
  east cup cup: the second cup is just east of the first
  south cup cup: the second cup is just south of the first
  nipped sweet tongs: the sweet is in the tongs
  idle tongs: the tongs are empty
  soft sweet: the sweet is easily crushed
actions:
  nip:
    - in-cup s c, idle t, not soft s => nipped s t, empty-cup c, not in-cup s c, not idle t
    - Lift a sweet out.
    - Using empty tongs, lift a sweet from its cup. Do not try this with a soft sweet. The sweet is then held in the tongs, which are in use, and the cup that it came from is empty.
  place-east-of:
    - nipped s t, in-cup n a, east a b, empty-cup b => in-cup s b, idle t, not nipped s t, not empty-cup b
    - Set a sweet to the east of another.
    - The sweet in the tongs is lowered into an empty cup just east of a cup that already holds a sweet. The cup is filled by it, and the tongs release it and are empty. The neighbouring sweet is not disturbed.
  place-south-of:
    - nipped s t, in-cup n a, south a b, empty-cup b => in-cup s b, idle t, not nipped s t, not empty-cup b
    - Set a sweet to the south of another.
    - Sweet ?s goes from tongs ?t into the empty cup ?b, which must be just south of a cup ?a containing sweet ?n. Afterwards ?b holds ?s and is not empty, and ?t holds nothing.
  swap-across:
    - in-cup s a, in-cup r b, east a b, idle t => in-cup s b, in-cup r a, not in-cup s a, not in-cup r b
    - Swap two sweets in a row.
    - Two sweets, one in the cup just east of the other's, are flipped into each other's cups with the tip of a pair of empty tongs. Each leaves its own cup. Both cups stay filled and the tongs stay empty.
  swap-down:
    - in-cup s a, in-cup r b, south a b, not soft s => in-cup s b, in-cup r a, not in-cup s a, not in-cup r b
    - Swap two sweets in a column.
    - Imagine rolling one sweet over the sweet in the cup just south of it, by hand. Provided the northern sweet is not soft, the two change cups. As a result each sits where the other sat and no longer in its own cup.
  squash-in:
    - nipped s t, in-cup r c, soft r => in-cup s c, idle t, not nipped s t, not in-cup r c
    - Replace a soft sweet.
    - The chocolatier eats a soft sweet out of its cup and puts the one from the tongs in its place. The soft sweet is gone from the cup, the other is in it and out of the tongs, and the tongs are empty.
init: in-cup nut c1, in-cup gin c2, east c1 c2, south c2 c3, empty-cup c3, idle t1
goal: in-cup nut c3
