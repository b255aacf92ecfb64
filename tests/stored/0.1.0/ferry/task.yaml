# responses.jsonl holds sample replies that a model wrote for this example, some with deliberate faults.
# They are not recordings of an endpoint.
name: ferry
description: A ferry takes cars between ports, one car at a time.
types: {car: object, port: object}
predicates:
  (parked ?c - car ?p - port): the car stands at the port
  (docked ?p - port): the ferry is at the port
  (aboard ?c - car): the car is on the ferry
  (deck-free): the ferry carries nothing
actions:
  sail: The ferry leaves the port where it is docked and crosses to another port.
  load: A car that is parked where the ferry is docked drives onto the empty deck. The deck is then no longer free.
  unload: The car that is aboard drives off at the port where the ferry is docked. Afterwards the car stands
    parked at that port and is no longer aboard, and the deck is free.
problems:
  - two-cars.pddl
