description: A closed garden is built up in layers inside a glass jar.
types: {find: jar pebbles charcoal soil moss trowel mister cork}
predicates:
  exploring area: Current area
  occurs find area: Where a thing can be found
  satchel find: Satchel contents
  brook area: Area with running water
  layered find find: The first thing forms a layer in the second
  rinsed find: Washed thing
  full find: Thing filled with water
  humid find: Thing that is moist inside
  stoppered find: Closed thing
actions:
  roam:
    - exploring a => exploring b, not exploring a
    - go to another area
    - Moves the player from ?a to ?b.
  gather:
    - exploring a, occurs pebbles a => satchel pebbles, not occurs pebbles a
    - collect pebbles
    - Moves ?pebbles from the ground of the current area ?a to the satchel. No tool is required.
  lift-moss:
    - exploring a, occurs moss a, satchel trowel => satchel moss, not occurs moss a
    - dig up some moss
    - Uses ?trowel to take ?moss from the current area ?a and adds the moss to the satchel.
  use-brook:
    - exploring a, brook a, satchel pebbles, satchel mister => rinsed pebbles, full mister
    - wash the pebbles and fill the sprayer
    - If ?a has a stream, cleans the carried ?pebbles and tops up the carried ?mister.
  lay-drainage:
    - satchel jar, satchel pebbles, rinsed pebbles, satchel charcoal => layered pebbles jar, layered charcoal jar, not satchel pebbles, not satchel charcoal
    - put stones and charcoal in the jar
    - Tips clean ?pebbles and then ?charcoal out of the satchel into ?jar as the bottom layers.
  plant:
    - satchel jar, layered charcoal jar, satchel soil, satchel moss => layered soil jar, layered moss jar, not satchel soil, not satchel moss
    - add soil and moss
    - Once ?jar has its charcoal, spreads ?soil over it and presses ?moss on top.
  mist:
    - satchel jar, not stoppered jar, satchel mister, full mister => humid jar, not full mister
    - spray water inside
    - Empties ?mister into the open ?jar, making it damp.
  close-up:
    - satchel jar, layered moss jar, humid jar, satchel cork => stoppered jar, not satchel cork
    - cork the jar
    - Pushes ?cork into a ?jar that is planted with moss and moist.
init: exploring home, occurs pebbles1 glen, occurs moss1 glen, brook glen, satchel jar1, satchel charcoal1, satchel soil1, satchel trowel1, satchel mister1, satchel cork1
goal: stoppered jar1
