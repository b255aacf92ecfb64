description: A tree surgeon prunes and fells trees.
predicates:
  on-ground: the surgeon is on the ground
  up-in tree: the surgeon has climbed the tree
  harnessed: the surgeon wears a harness
  attached branch tree: the branch is on the tree
  fallen branch: the branch lies on the ground
  chipped branch: the branch has been shredded
  saw-fuelled: the chainsaw has petrol
  standing tree: the tree is standing
  nesting tree: birds nest in the tree
  cordoned tree: the area around the tree is closed off
actions:
  cordon-off:
    - on-ground, not cordoned t => cordoned t
    - Tape off the area.
    - From the ground, the surgeon puts barriers round a tree that has none.
  refuel:
    - on-ground, not saw-fuelled => saw-fuelled
    - Fill the chainsaw.
    - Down on the ground, the empty saw is given petrol.
  climb:
    - on-ground, harnessed, standing t => up-in t, not on-ground
    - Climb a tree.
    - Wearing a harness, the surgeon leaves the ground and goes up a standing tree.
  lop:
    - up-in t, attached b t, saw-fuelled, cordoned t => fallen b, not attached b t, not saw-fuelled
    - Saw off a branch.
    - Up in a tree that is cordoned off, the surgeon cuts through one of its branches, which falls. The saw runs out of petrol.
  come-down:
    - up-in t => on-ground, not up-in t
    - Climb down.
    - The surgeon ropes down from the tree to the ground.
  chip:
    - on-ground, fallen b => chipped b, not fallen b
    - Shred a fallen branch.
    - On the ground, a fallen branch is fed to the chipper.
  fell:
    - on-ground, standing t, cordoned t, saw-fuelled, not nesting t => not standing t, not saw-fuelled
    - Cut a tree down.
    - Working from the ground, the surgeon uses a tank of petrol to fell a cordoned tree. It is illegal if birds are nesting there.
init: on-ground, harnessed, standing ash, attached limb ash
goal: chipped limb, not standing ash
