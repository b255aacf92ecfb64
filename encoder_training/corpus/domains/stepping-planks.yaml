description: Scouts cross a bog on stumps by moving planks.
predicates:
  on scout stump: the scout stands on the stump
  near stump stump: a plank would reach from the first stump to the second
  spans plank stump stump: the plank is laid from the first stump to the second
  shoulders scout plank: the scout carries the plank
  free scout: the scout carries nothing
  occupied stump: someone stands on the stump
  cracked plank: the plank is split
actions:
  lay:
    - on s a, near a b, shoulders s p => spans p a b, free s, not shoulders s p
    - Put a plank down.
    - A scout lays the plank they carry from the stump they stand on to one within its reach. The plank then spans the two in that direction, and the scout, no longer carrying it, has free hands.
  pull-in-behind:
    - on s b, spans p a b, free s => shoulders s p, not spans p a b, not free s
    - Pick up the plank you crossed.
    - An empty-handed scout standing at the far end of a laid plank draws it in after them. It no longer spans the stumps, and the scout is carrying it and so does not have free hands.
  cross-light:
    - on s a, spans p a b, free s, not occupied b => on s b, occupied b, not on s a, not occupied a
    - Walk a plank empty-handed.
    - Scout ?s, carrying nothing, walks plank ?p from stump ?a to stump ?b, where nobody may be standing. Afterwards ?b is occupied by ?s and ?a is vacated. Even a split plank bears this weight.
  cross-laden:
    - on s a, spans p a b, shoulders s q, not cracked p, not occupied b => on s b, occupied b, cracked p, not on s a, not occupied a
    - Walk a plank carrying another.
    - Imagine carrying one plank across another. The laid plank must be sound and the stump at its far end unoccupied. As a result the scout occupies that stump, the near one is vacated, and the plank underfoot splits.
  pass-plank:
    - on s a, on t b, near a b, shoulders s p, free t => shoulders t p, free s, not shoulders s p, not free t
    - Hand a plank to the next scout.
    - A scout reaches their plank across to an empty-handed scout on a stump within reach of their own. The receiver carries it and has full hands, and the giver is rid of it and free.
  swing:
    - on s a, spans p a b, near a c, free s, not = b c => spans p a c, not spans p a b
    - Swing a plank to another stump.
    - A scout with free hands, standing at the near end of a laid plank, pivots it to a different stump within reach. It then runs from the scout's stump to the new one and no longer to the old.
init: on al s1, occupied s1, near s1 s2, shoulders al p1
goal: on al s2
