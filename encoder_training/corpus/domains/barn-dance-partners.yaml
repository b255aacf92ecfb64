description: Dancers pair up and progress round a hall.
predicates:
  leads dancer dancer: the first dancer is leading the second
  single dancer: the dancer has no partner
  at dancer place: the dancer is at the place
  onward place place: the second place is next round the ring
  bowed dancer dancer: the first dancer has bowed to the second
  breathless dancer: the dancer is out of breath
  by-bench place: the place is beside the bench
actions:
  bow:
    - at a p, at b p, single a, not = a b, not breathless a => bowed a b
    - Ask someone to dance.
    - A dancer with no partner, who is not out of breath, bows to a different dancer at the same place. The only result is that the bow has been made. The other dancer may well have a partner already.
  pair-up:
    - bowed a b, single a, single b, at a p, at b p => leads a b, not single a, not single b, not bowed a b
    - Two singles become a couple.
    - Two dancers at the same place, both without partners, join hands after one has bowed to the other. The one who bowed leads. Neither is single any more, and the bow has been answered and no longer counts.
  excuse-me:
    - bowed a b, single a, leads c b => leads a b, single c, not leads c b, not single a, not bowed a b
    - Take someone else's partner.
    - Single dancer ?a, having bowed to ?b, takes ?b away from their leader ?c. Afterwards ?a leads ?b and is not single, ?c does not lead ?b and is single, and the bow is spent.
  trade-partners:
    - leads a b, leads c d, not = a c => leads a d, leads c b, not leads a b, not leads c d
    - Two couples swap partners.
    - Imagine the caller shouting for a change. Two different leaders each release the dancer they are leading and take the other's. As a result there are two new couples in place of the old, with the same people leading, and nobody is left single.
  promenade:
    - leads a b, at a p, at b p, onward p q => at a q, at b q, breathless a, not at a p, not at b p
    - A couple dances on.
    - A leader and their partner, both at the same place, dance to the next place round the ring. Both leave the old place and arrive at the new. The leader, but not the partner, is left out of breath.
  sit-out:
    - leads a b, at a p, by-bench p, breathless a => single a, single b, not leads a b, not breathless a
    - Stop dancing for a rest.
    - A leader who is out of breath, and is at a place beside the bench, lets their partner go. The couple is dissolved and both are single. The former leader gets their breath back without leaving the place.
init: at al p1, at bo p1, single al, single bo, onward p1 p2
goal: at bo p2
