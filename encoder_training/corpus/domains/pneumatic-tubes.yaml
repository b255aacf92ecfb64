description: Capsules travel through the pneumatic tubes of a department store.
predicates:
  docked capsule station: the capsule sits in the station
  clear station: the station holds no capsule
  tube station station: air blows from the first station to the second
  contains capsule note: the note is in the capsule
  hollow capsule: the capsule is empty
  on-desk note station: the note lies at the station
  latched capsule: the capsule is shut
actions:
  stuff:
    - docked c s, on-desk n s, hollow c, not latched c => contains c n, latched c, not on-desk n s, not hollow c
    - Put a note in a capsule.
    - At a station where an open, empty capsule is docked, a note lying there is rolled up and put inside, and the capsule is latched. The note is off the desk and in the capsule, which is no longer empty.
  extract:
    - docked c s, contains c n, latched c => on-desk n s, hollow c, not contains c n, not latched c
    - Take the note out.
    - The clerk unlatches a shut capsule docked at a station and shakes out the note it contains. The note then lies at that station instead of in the capsule, and the capsule is left open and empty.
  blow:
    - docked c a, tube a b, clear b, latched c => docked c b, clear a, not docked c a, not clear b
    - Send a capsule.
    - Shut capsule ?c is blown from station ?a to station ?b, along a tube that runs from ?a to ?b. Station ?b must hold no capsule. Afterwards ?c occupies ?b and has gone from ?a, which is clear.
  suck-back:
    - docked c a, tube b a, clear b, hollow c => docked c b, clear a, not docked c a, not clear b
    - Recall an empty capsule.
    - Only an empty capsule is light enough to be drawn against the airflow. It leaves its station for a clear one whose tube blows towards where it sat. The station it left becomes clear, and the one it reaches is occupied.
  reverse-fan:
    - tube a b, clear a, docked c b, latched c => tube b a, not tube a b
    - Reverse a tube.
    - Imagine throwing the fan lever. The action makes a tube blow the opposite way, provided its sending station is clear and a shut capsule sits at its receiving station. As a result air runs from the old receiver to the old sender only.
  repack:
    - docked c s, contains c o, on-desk n s => contains c n, on-desk o s, not contains c o, not on-desk n s
    - Swap the note for a reply.
    - The note in a docked capsule is exchanged for one lying at the same station. The old note ends up on the desk and out of the capsule, and the new note in the capsule and off the desk.
init: docked c1 till, hollow c1, on-desk bill till, tube till office, clear office
goal: on-desk bill office
