description: Children roll snowballs over a lawn and dress them.
predicates:
  lies ball patch: the snowball rests on the patch
  size ball girth: the snowball has that girth
  bigger girth girth: the first girth is the next above the second
  snowy patch: the patch has fresh snow
  touches patch patch: the first patch adjoins the second
  perched ball ball: the first snowball sits on the second
  capped ball: something sits on the snowball
actions:
  roll-on-grass:
    - lies b p, touches p q, not snowy q, not capped b => lies b q, not lies b p
    - Roll a ball onto bare grass.
    - A snowball with nothing on top is rolled from its patch to an adjoining one that has no fresh snow. It rests on the new patch and has left the old. Since it picks nothing up, its girth is unchanged.
  roll-on-snow:
    - lies b p, touches p q, snowy q, size b s, bigger t s => lies b q, size b t, not lies b p, not size b s, not snowy q
    - Roll a ball to make it grow.
    - Snowball ?b is rolled off patch ?p onto the adjoining snowy patch ?q, and takes up all its snow. The ball's girth changes from ?s to the next larger girth ?t, and it comes to rest on ?q.
  hoist:
    - lies a p, lies b p, size a s, size b t, bigger t s, not capped b => perched a b, capped b, not lies a p
    - Put a ball on a bigger one.
    - Of two snowballs on the same patch, one is lifted onto the other, provided the lower is exactly one girth larger and has nothing on it. As a result the smaller is off the ground and perched, and the larger is capped.
  topple:
    - perched a b, lies b p, touches p q, not capped a => lies a q, not perched a b, not capped b
    - Knock the top ball off.
    - A snowball with nothing on it is knocked from its perch, and lands on a patch adjoining the one where the lower ball rests. It is no longer on the lower ball, which is left with nothing on top.
  shave:
    - lies b p, size b t, bigger t s, not snowy p => size b s, snowy p, not size b t
    - Trim a ball down.
    - Imagine scraping a snowball that rests on a bare patch. Its girth goes from the present one to the next smaller, and the scrapings cover the patch, which has fresh snow again. The ball does not move.
  change-head:
    - perched o b, lies b p, lies n p, not = n b => perched n b, lies o p, not perched o b, not lies n p
    - Give the snowman another head.
    - The ball perched on a base is taken down to the base's patch, and another ball from that patch, not the base itself, is put up instead. The new head is off the ground and the old is off the base, which stays capped.
init: lies b1 p1, lies b2 p2, touches p1 p2, snowy p2, size b1 g1, size b2 g1, bigger g2 g1
goal: perched b2 b1
