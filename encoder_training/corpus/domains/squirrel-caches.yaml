description: Squirrels move acorns between hollows in a tree.
predicates:
  on squirrel branch: the squirrel is on the branch
  higher branch branch: the first branch is just above the second
  hoard branch num: the branch's hollow holds that many acorns
  succ num num: the second number follows the first
  mouthful squirrel: the squirrel carries an acorn
  home squirrel branch: the branch is the squirrel's own
  angry squirrel: the squirrel is cross
actions:
  withdraw:
    - on s b, home s b, not mouthful s, hoard b h, succ l h => mouthful s, hoard b l, not hoard b h
    - Take an acorn from your own store.
    - A squirrel on its own branch, with nothing in its mouth, takes an acorn from the hollow there. The hoard goes from its present number to the preceding one, and the squirrel is carrying an acorn.
  pilfer:
    - on s b, home o b, not on o b, not mouthful s, hoard b h, succ l h => mouthful s, angry o, hoard b l, not hoard b h
    - Steal from an absent neighbour.
    - Squirrel ?s, carrying nothing, is on branch ?b while its owner ?o is away from it. The hoard there drops from ?h to the number before, ?l. Afterwards ?s has an acorn and ?o is cross.
  stash:
    - on s b, home s b, mouthful s, hoard b l, succ l h => hoard b h, not hoard b l, not mouthful s
    - Store an acorn.
    - A squirrel on its own branch pushes the acorn it carries into the hollow. The count there is replaced by the following number, and the squirrel's mouth is empty again. Other squirrels' branches will not do.
  scamper-up:
    - on s a, higher b a, not mouthful s, not angry s => on s b, not on s a
    - Climb a branch higher.
    - A squirrel that is neither carrying an acorn nor cross runs from its branch to the one just above. It is then on the upper branch and has left the lower. No hoard is touched.
  scamper-down:
    - on s a, higher a b, mouthful s => on s b, not on s a, not angry s
    - Carry an acorn down.
    - Imagine a squirrel hurrying down with a prize. Provided it carries an acorn, it can leave its branch for the one just below. As a result it is on the lower branch, still with the acorn, and any anger is forgotten.
  mug:
    - on a b, on v b, angry a, mouthful v, not mouthful a => mouthful a, not mouthful v, not angry a
    - Snatch an acorn in anger.
    - A cross squirrel with an empty mouth pounces on one that carries an acorn on the same branch. The acorn passes from the victim to the attacker, whose temper is soothed. Both remain on the branch.
init: on red low, home red low, home grey high, higher high low, hoard high n1, hoard low n0, succ n0 n1
goal: hoard low n1
