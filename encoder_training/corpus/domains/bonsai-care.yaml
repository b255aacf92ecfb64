description: Miniature trees are styled and repotted. Roots may be disturbed only while a tree is dormant.
predicates:
  potted tree pot: the tree grows in the pot
  pot-unused pot: the pot is empty
  bare-root tree: the tree is out of any pot
  dormant tree: the tree is in its winter rest
  rootbound tree: the tree has too many roots
  thirsty tree: the tree needs water
  wired tree: the tree has wire on its branches
  shaped tree: the branches hold their new position
  show-ready tree: the tree is fit to exhibit
actions:
  unpot:
    - potted t p, dormant t => bare-root t, pot-unused p, not potted t p
    - lift the tree from its pot
    - Ease the tree out, leaving its roots exposed and the pot empty.
  prune-roots:
    - bare-root t, rootbound t, dormant t => not rootbound t
    - cut back the roots
    - A third of the congested root mass of a lifted tree is combed out and cut off.
  repot:
    - bare-root t, pot-unused p, not rootbound t => potted t p, thirsty t, not bare-root t, not pot-unused p
    - plant the tree in a pot
    - A lifted tree whose roots are no longer crowded is settled in a spare pot. The fresh soil is dry, so it will want a drink.
  water:
    - potted t p, thirsty t => not thirsty t
    - water the tree
    - Soak a parched tree until water runs from the holes in its pot.
  apply-wire:
    - potted t p, not wired t => wired t
    - wire the branches
    - Aluminium wire is coiled along the branches of a potted tree that has none on.
  grow-season:
    - wired t, dormant t, potted t p, not thirsty t => shaped t, not dormant t
    - let it grow through spring
    - A well-watered potted tree wakes from its rest and, held by the wire, sets in its new form.
  remove-wire:
    - wired t, shaped t => show-ready t, not wired t
    - cut the wire off
    - When the branches have set, snip the wire away. The tree may now be exhibited.
init: potted maple plastic, pot-unused glazed, dormant maple, rootbound maple
goal: potted maple glazed, show-ready maple
