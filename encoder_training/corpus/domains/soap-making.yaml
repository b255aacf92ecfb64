description: make soap from oil and lye
types: {item: lye water oil lye_solution batter loaf bars gloves blender mold knife}
predicates:
  inventory player item: an item is in the player's inventory
  at player location: the player is at the location
  placed item location: an item is at the location
  connected location direction location: location 1 is connected to location 2 in the direction
  blocked location direction location: the way between the locations is blocked
  ventilated location: the location has fresh air
  protected player: the player's hands are covered
  cured item: the item has hardened
actions:
  go:
    - at p a, connected a d b, not blocked a d b => at p b, not at p a
    - navigate to an adjacent location
    - The player walks in some direction to a connected location, unless that way is blocked.
  get:
    - at p l, placed i l => inventory p i, not placed i l
    - pick up an item and put it in the inventory
    - An item at the player's location is removed from there and goes into the inventory.
  drop:
    - at p l, inventory p i => placed i l, not inventory p i
    - put an item down
    - The player takes an item out of the inventory and leaves it at the current location.
  wear_gloves:
    - inventory p gloves => protected p
    - put on rubber gloves
    - A player who has gloves pulls them on for protection.
  dissolve_lye:
    - at p l, ventilated l, protected p, inventory p lye, inventory p water => inventory p lye_solution, not inventory p lye, not inventory p water
    - stir the lye into the water somewhere airy
    - In a ventilated place and with protected hands, the player mixes lye and water. Both are replaced by lye solution.
  blend:
    - inventory p lye_solution, inventory p oil, inventory p blender => inventory p batter, not inventory p lye_solution, not inventory p oil
    - blend the oil with the lye solution
    - The blender whips the oil and the solution into batter.
  mould_loaf:
    - inventory p batter, inventory p mold => inventory p loaf, not inventory p batter
    - pour the batter into a mold
    - The batter sets in the mold and the player gets a loaf of soap.
  slice:
    - inventory p loaf, inventory p knife => inventory p bars, not inventory p loaf
    - cut the loaf into bars
    - With a knife, the loaf is divided into bars.
  cure:
    - placed bars l, ventilated l => cured bars
    - leave the bars in the air to harden
    - Bars that have been set down in a ventilated location become cured.
init: at me shed, connected shed east porch, ventilated porch, placed lye1 shed, inventory me water1, inventory me oil1, inventory me gloves1, inventory me blender1, inventory me mold1, inventory me knife1
goal: cured bars1
