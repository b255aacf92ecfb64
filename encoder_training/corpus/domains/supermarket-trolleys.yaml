description: Shopping trolleys are nested in rows and freed with coins.
predicates:
  nested trolley trolley: the first trolley is pushed into the back of the second
  outermost trolley bay: the trolley is at the open end of the bay's row
  pushes shopper trolley: the shopper has the trolley
  walking shopper: the shopper has no trolley
  has-coin shopper: the shopper has a coin
  wonky trolley: the trolley has a bad wheel
  has-key shopper: the shopper has a staff release key
actions:
  take-with-coin:
    - walking s, has-coin s, outermost t b, nested t u => pushes s t, outermost u b, not walking s, not has-coin s, not outermost t b, not nested t u
    - Get a trolley with a coin.
    - A shopper without a trolley spends a coin to pull the outermost trolley of a bay out of the one it is nested in. The shopper now has a trolley and no coin, and the next trolley becomes outermost in its place.
  take-with-key:
    - walking s, has-key s, outermost t b, nested t u => pushes s t, outermost u b, not walking s, not outermost t b, not nested t u
    - Get a trolley with a key.
    - Shopper ?s, who has no trolley, uses a staff key to free ?t, outermost in bay ?b, from ?u. The key is kept. Afterwards ?s is pushing ?t rather than walking, and ?u is outermost instead of ?t.
  return:
    - pushes s t, outermost u b => nested t u, outermost t b, walking s, has-coin s, not pushes s t, not outermost u b
    - Put a trolley back.
    - A shopper pushes their trolley into the back of the outermost one in a bay, and a coin pops out for them. The returned trolley replaces the other as outermost, and the shopper walks on without one.
  sell-on:
    - pushes a t, walking b, has-coin b => pushes b t, walking a, has-coin a, not pushes a t, not walking b, not has-coin b
    - Hand over a trolley for a coin.
    - Imagine meeting someone who has a coin and no trolley just as you finish with yours. You trade. As a result they have the trolley and no coin, and you have the coin and no trolley.
  swap-wonky:
    - pushes a t, pushes b u, wonky t, not wonky u => pushes a u, pushes b t, not pushes a t, not pushes b u
    - Trade a bad trolley for a good one.
    - A shopper whose trolley has a bad wheel persuades one with a sound trolley to exchange. Each lets go of their own and pushes the other's. The wheel is not mended, and no coins change hands.
  shunt:
    - outermost t a, nested t u, outermost v b, not = a b => nested t v, outermost t b, outermost u a, not nested t u, not outermost t a, not outermost v b
    - Move a trolley to another bay.
    - The outermost trolley of one bay is drawn out of its neighbour, which becomes outermost there, and is nested in the outermost trolley of a different bay. It takes over from that one as the open end of the second row.
init: walking al, walking bo, has-key al, has-coin bo, outermost t1 b1, nested t1 t2
goal: has-coin al
