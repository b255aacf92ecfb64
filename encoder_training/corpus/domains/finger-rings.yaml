description: A customer tries rings on her fingers at a counter.
predicates:
  worn ring finger: the ring is at the base of the finger
  guard ring ring: the first ring is worn over the second and keeps it on
  trapped ring: another ring is worn over this one
  bare finger: the finger has no ring
  on-pad ring: the ring lies on the velvet pad
  fits ring finger: the ring is the finger's size
  beside finger finger: the second finger is next to the first
actions:
  slip-on:
    - on-pad r, bare f, fits r f => worn r f, not on-pad r, not bare f
    - Put on a ring.
    - A ring is picked up from the pad and slid to the base of a bare finger, provided it is that finger's size. As a result it is worn there and off the pad, and the finger is not bare.
  add-guard:
    - on-pad r, worn s f, not trapped s, fits r f => guard r s, trapped s, not on-pad r
    - Put a second ring over the first.
    - Ring ?r goes from the pad onto finger ?f, which it must fit, over the ring ?s at its base. Nothing may be over ?s yet. Afterwards ?r keeps ?s on, and ?s is trapped.
  remove-guard:
    - guard r s, worn s f, trapped s => on-pad r, not guard r s, not trapped s
    - Take off the outer ring.
    - The ring worn over a trapped ring at the base of a finger is drawn off and laid on the pad. It no longer guards the inner ring, which is released but stays on the finger.
  slip-off:
    - worn r f, not trapped r, not on-pad r => on-pad r, bare f, not worn r f
    - Take off a lone ring.
    - The ring at the base of a finger, not being on the pad and having no other ring over it, is pulled off and laid on the pad. The finger no longer wears it and is bare.
  next-finger:
    - worn r f, not trapped r, beside f g, bare g, fits r g => worn r g, bare f, not worn r f, not bare g
    - Move a ring to the next finger.
    - Imagine wondering how a ring would look one finger along. Provided nothing traps it and the neighbouring finger is bare and of its size, it is moved there. The old finger becomes bare and the new one wears it.
  try-another:
    - worn o f, not trapped o, on-pad n, fits n f => worn n f, on-pad o, not worn o f, not on-pad n
    - Exchange a ring for another.
    - An untrapped ring comes off the base of a finger and goes on the pad, and one from the pad that fits the finger is put on instead. The new ring has left the pad, and the finger is never bare.
init: on-pad opal, on-pad band, bare f1, fits opal f1, fits band f1
goal: guard band opal
