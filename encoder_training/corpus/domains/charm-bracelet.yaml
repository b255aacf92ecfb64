description: A jeweller clips charms to the links of a bracelet.
predicates:
  clipped charm link: the charm hangs from the link
  plain link: the link bears no charm
  joined link link: the second link follows the first
  in-tray charm: the charm is in the tray
  gripped charm plier: the charm is held in the pliers
  empty plier: the pliers hold nothing
  spare link: the link is not part of the bracelet
actions:
  unclip:
    - clipped c l, empty p => gripped c p, plain l, not clipped c l, not empty p
    - Take a charm off.
    - With a pair of pliers that hold nothing, the jeweller pulls a charm from the link it hangs on. The charm is now in the pliers, which are no longer empty, and the link, having lost it, is bare.
  clip-on:
    - gripped c p, plain l, not spare l => clipped c l, empty p, not gripped c p, not plain l
    - Attach the held charm.
    - The charm held in the pliers is fastened to a link, provided the link is bare and is part of the bracelet rather than a spare. As a result it hangs there, the link is no longer bare, and the pliers have released it and are empty.
  substitute:
    - gripped n p, clipped o l => clipped n l, in-tray o, empty p, not gripped n p, not clipped o l
    - Replace one charm with another.
    - Charm ?n, held in pliers ?p, takes the place of charm ?o on link ?l. The old charm comes off the link and drops in the tray. The new one hangs from ?l and is out of the pliers, which end up empty.
  slide-charm:
    - clipped c a, joined a b, plain b => clipped c b, plain a, not clipped c a, not plain b
    - Move a charm one link on.
    - Work a charm from its link onto the link that follows it, which must bear no charm. No pliers are required. The earlier link becomes bare, and the following link carries the charm and so is not bare any more.
  lengthen:
    - joined a b, spare n, empty p => joined a n, joined n b, not joined a b, not spare n
    - Insert an extra link.
    - Imagine a bracelet that pinches. Using empty pliers, the jeweller parts two consecutive links and fits a spare between them. The new link follows the first and is followed by the second, the two are not directly joined any more, and the new link stops being a spare.
  shorten:
    - joined a m, joined m b, plain m, empty p => joined a b, spare m, not joined a m, not joined m b
    - Remove a link.
    - A link with no charm on it is cut from between its predecessor and its successor, using pliers that hold nothing. Both of its connections are broken and it becomes a spare. The successor now follows the predecessor directly.
init: clipped star l1, joined l1 l2, plain l2, spare l3, plain l3, empty p1
goal: clipped star l3
