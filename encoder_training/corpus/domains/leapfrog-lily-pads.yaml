description: Frogs hop about a pond and eat flies for strength.
predicates:
  sits frog pad: the frog is on the pad
  vacant pad: no frog is on the pad
  upstream pad pad: the second pad is just upstream of the first
  vigour frog level: the frog's strength
  step level level: the second level is one above the first
  fly-over pad: a fly hovers over the pad
  sunk pad: the pad is under water
actions:
  hop-down:
    - sits f a, upstream b a, vacant b, not sunk b => sits f b, vacant a, not sits f a, not vacant b
    - Hop with the current.
    - A frog hops from its pad to the one just downstream, which must be unoccupied and above water. This costs no strength. The frog now occupies the downstream pad, and the pad it jumped from is left vacant.
  hop-up:
    - sits f a, upstream a b, vacant b, vigour f h, step l h => sits f b, vacant a, vigour f l, not sits f a, not vacant b, not vigour f h
    - Hop against the current.
    - Frog ?f leaves pad ?a for the vacant pad ?b just upstream. Its strength falls from ?h to ?l, the level one below. Afterwards ?b is occupied by the frog and ?a is vacant.
  vault:
    - sits f a, sits g b, upstream a b, upstream b c, vacant c => sits f c, vacant a, not sits f a, not vacant c
    - Leap over another frog.
    - Imagine a frog whose way upstream is blocked by another on the very next pad. It can leap over to the pad just upstream of that one, provided it is vacant. As a result the leaper occupies the far pad and its own is vacated. The other frog stays put.
  snap-here:
    - sits f a, fly-over a, vigour f l, step l h => vigour f h, not vigour f l, not fly-over a
    - Eat the fly overhead.
    - A frog catches the fly that hovers over the pad where it sits. The fly is gone, and the frog's strength changes from its present level to the level one above, which must exist. The frog does not move.
  snap-ahead:
    - sits f a, upstream a b, fly-over b, vigour f l, step l h => vigour f h, not vigour f l, not fly-over b
    - Eat the fly over the next pad.
    - With a long flick of the tongue, a frog takes the fly hovering over the pad just upstream of its own. That pad loses its fly, and the frog's strength is raised by one level from what it was.
  stamp:
    - sits f a, upstream b a, vacant b, not sunk b => sunk b, not fly-over b
    - Swamp the pad downstream.
    - A frog kicks up a wave that swamps the pad just downstream of the one it sits on. That pad must be unoccupied and still afloat. It goes under water, and any fly hovering over it is scared away.
init: sits f1 p1, upstream p1 p2, vacant p2, fly-over p1, vigour f1 l0, step l0 l1
goal: sits f1 p2
