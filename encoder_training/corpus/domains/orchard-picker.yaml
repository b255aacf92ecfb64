description: A picking robot gathers fruit and presses juice.
predicates:
  botat row: the robot is in the row
  fruitat fruit row: the fruit hangs in the row
  isapple fruit: the fruit is an apple
  isrotten fruit: the fruit is rotten
  inhopper fruit: the fruit is in the hopper
  inclaw fruit: the robot has the fruit in its claw
  clawempty: the claw is empty
  unmade bottle: the bottle of juice does not exist yet
  isjuice bottle: the bottle holds juice
actions:
  trundle:
    - botat a => botat b, not botat a
    - Change rows.
    - Suppose the robot is in row_1 and has work to do in row_2. It performs this action. It needs to be in row_1 to begin with, and at the end it is in row_2 and not in row_1.
  pluck:
    - botat r, fruitat f r, clawempty => inclaw f, not fruitat f r, not clawempty
    - Pick a fruit in the robot's row.
    - The robot and the fruit have to be in the same row, and the claw must be empty. The fruit comes off the tree and into the claw, which is then occupied.
  stow:
    - inclaw f, not isrotten f => inhopper f, clawempty, not inclaw f
    - Drop a good fruit in the hopper.
    - This lets the robot free its claw by putting the fruit it holds into the hopper. Rotten fruit is not accepted.
  retrieve:
    - inhopper f, clawempty => inclaw f, not inhopper f, not clawempty
    - Take a fruit back out of the hopper.
    - This is the opposite of stowing. With an empty claw the robot fishes a fruit from the hopper, and then has it in its claw.
  compost:
    - inclaw f, isrotten f => clawempty, not inclaw f
    - Throw away a rotten fruit.
    - If the fruit in the claw turns out to be rotten, the robot discards it, and its claw is empty again.
  press-juice:
    - inclaw f, isapple f, unmade b => isjuice b, clawempty, not inclaw f, not isapple f, not unmade b
    - Squeeze an apple into a new bottle of juice.
    - The robot crushes the apple in its claw. The apple ceases to be an apple and the claw is emptied, while a bottle that did not exist before now exists as juice.
init: botat r1, fruitat gala r2, isapple gala, clawempty, unmade b1
goal: isjuice b1
