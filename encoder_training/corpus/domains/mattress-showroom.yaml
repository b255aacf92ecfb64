description: Porters shift mattresses between piles in a showroom.
predicates:
  atop mattress mattress: the first mattress lies on the second
  on-plinth mattress plinth: the mattress lies directly on the plinth
  exposed mattress: nothing lies on the mattress
  bare plinth: the plinth has no mattress
  rested porter: the porter is fresh
  firmer mattress mattress: the first mattress is firmer than the second
  wrapped mattress: the mattress is in plastic
actions:
  drag-to-plinth:
    - atop m u, exposed m, bare p, rested w => on-plinth m p, exposed u, not atop m u, not bare p, not rested w
    - Pull a mattress off a pile onto a plinth.
    - A fresh porter drags an uncovered mattress off the mattress beneath and onto an empty plinth. The lower mattress is uncovered, the plinth is occupied by the moved one, and the porter is worn out by the effort.
  drag-to-pile:
    - on-plinth m p, exposed m, exposed t, firmer t m => atop m t, bare p, not on-plinth m p, not exposed t
    - Put a lone mattress on a firmer one.
    - Mattress ?m, lying directly on plinth ?p with nothing on it, is slid onto ?t, which must also be uncovered and be firmer than ?m. Afterwards ?m lies on ?t instead of ?p, ?t is covered, and ?p is empty.
  flip-order:
    - atop a b, on-plinth b p, exposed a => atop b a, on-plinth a p, exposed b, not atop a b, not on-plinth b p, not exposed a
    - Turn a pile of two upside down.
    - Imagine a pile of just two, the lower directly on a plinth and the upper uncovered. The action turns the pile over. As a result the former upper mattress lies on the plinth and is covered, while the former lower one is off the plinth, lying on the other, and uncovered.
  team-carry:
    - on-plinth m a, bare b, rested v, rested w, not = v w => on-plinth m b, bare a, not on-plinth m a, not bare b
    - Two porters move a whole pile.
    - Two different porters, both fresh, carry the bottom mattress of a plinth to an empty plinth, along with anything on it. The old plinth is left empty and the new one is occupied. Sharing the load, neither of them gets tired.
  rewrap:
    - wrapped a, not wrapped b, exposed a, exposed b, rested w => wrapped b, not wrapped a, not rested w
    - Move the plastic to another mattress.
    - A fresh porter peels the plastic from one mattress and wrestles it onto one that has none. Nothing may be lying on either mattress. The first is left unwrapped, the second is wrapped, and the porter is tired afterwards.
  nap:
    - not rested w, on-plinth m p, exposed m, not wrapped m => rested w
    - A porter has a lie-down.
    - A tired porter stretches out on a mattress and gets up fresh. The mattress has to be lying directly on a plinth, with no other mattress on it and no plastic round it. The display is left exactly as it was.
init: atop soft hard, on-plinth hard p1, exposed soft, bare p2, rested ed, wrapped hard
goal: wrapped soft
