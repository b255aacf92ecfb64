description: A grocer keeps cartons in sloping lanes, loading at the back and selling at the front.
predicates:
  front carton lane: the carton is first in the lane
  back carton lane: the carton is last in the lane
  behind carton carton: the first carton is right behind the second
  sold-out lane: the lane is empty
  crated carton: the carton is in the delivery crate
  bought carton shopper: the shopper has the carton
  older carton carton: the first carton expires before the second
actions:
  load-empty:
    - crated c, sold-out l => front c l, back c l, not crated c, not sold-out l
    - Restock an empty lane.
    - A carton is taken from the delivery crate and slid into an empty lane, where it is both first and last. It is no longer in the crate, and the lane is no longer sold out.
  load-rear:
    - crated c, back d l, older d c => behind c d, back c l, not back d l, not crated c
    - Add a fresher carton at the back.
    - Carton ?c leaves the crate and goes right behind ?d, the last carton of lane ?l, which must expire before ?c. Afterwards ?c is last in the lane and ?d is not.
  load-front:
    - crated c, front d l, older c d => behind d c, front c l, not front d l, not crated c
    - Add an older carton at the front.
    - A carton from the crate that expires before the first carton of a lane is pushed in ahead of it. The newcomer is out of the crate and first, and the former first carton is right behind it.
  buy-front:
    - front c l, behind d c => bought c s, front d l, not front c l, not behind d c
    - Take the nearest carton.
    - A shopper takes the first carton of a lane when another is right behind it. The shopper has the carton, which is no longer first, and the other slides forward to be first, with nothing ahead of it.
  buy-back:
    - back c l, behind c d, older d c => bought c s, back d l, not back c l, not behind c d
    - Reach for the freshest carton.
    - Imagine a canny shopper reaching for the last carton of a lane, provided the one just ahead of it expires sooner. As a result the shopper has it, it is out of the lane, and the one that was ahead is last.
  buy-only:
    - front c l, back c l => bought c s, sold-out l, not front c l, not back c l
    - Take the one remaining carton.
    - A shopper takes a carton that is both the first and the last in its lane. It holds neither position afterwards and belongs to the shopper, and the lane is marked as sold out.
init: crated c1, crated c2, sold-out l1, older c1 c2
goal: bought c2 ann
