description: A waiter looks after the tables of a restaurant.
predicates:
  queuing party: the party waits at the entrance
  seated party table: the party sits at the table
  laid table: the table is set and free
  messy table: the table has dirty dishes
  ordered party dish: the party has asked for the dish
  on-menu dish: the dish is available today
  plated dish: the dish is ready at the pass
  eaten party: the party has had its meal
  gone party: the party has paid and left
actions:
  seat:
    - queuing p, laid t => seated p t, not queuing p, not laid t
    - Show a party to a table.
    - People waiting at the entrance are taken to a table that is set and free, and sit down there.
  take-order:
    - seated p t, on-menu d, not eaten p => ordered p d
    - Write down what a table wants.
    - A seated party that has not eaten yet chooses a dish from the menu.
  cook:
    - ordered p d, not plated d => plated d
    - The kitchen prepares an order.
    - The chef makes a dish that someone has ordered, unless it is already waiting at the pass.
  bring-food:
    - seated p t, ordered p d, plated d => eaten p, not ordered p d, not plated d
    - Bring the dish to those who ordered it.
    - The waiter carries a plated dish from the pass to the seated party that asked for it. The order is closed and they eat.
  bring-bill:
    - seated p t, eaten p => gone p, messy t, not seated p t
    - The party pays and leaves.
    - After the meal the guests pay, get up and go, leaving dirty dishes on their table.
  reset-table:
    - messy t => laid t, not messy t
    - Clear and lay a table.
    - The dirty dishes are taken away and the table is set for the next guests.
init: queuing smiths, laid t4, on-menu soup
goal: gone smiths, laid t4
