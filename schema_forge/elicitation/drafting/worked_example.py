"""The one story that every drafting prompt works through."""

RULES = """A waiter serves the guests of a cafe.
He can walk from a table to a neighbouring one.
With an empty tray, he can take a drink from the table where he stands.
He can serve the drink on his tray to a guest who sits at his table, which empties the tray."""

SITUATION = """The bar and the window table are neighbours, and so are the window table and the corner.
The waiter stands at the bar with an empty tray.
The tea and the juice are both on the bar.
Ada sits in the corner, while Ben sits at the window table.
Ada should be served the tea, and Ben the juice.
The waiter must finish at the bar."""

STORY = " ".join(f"{RULES}\n{SITUATION}".splitlines())

ACTIONS = """walk: He can walk from a table to a neighbouring one.
take-drink: With an empty tray, he can take a drink from the table where he stands.
serve: He can serve the drink on his tray to a guest who sits at his table, which empties the tray."""

PREDICATES = """waiter-at(table): the waiter stands at the table
neighbours(table, table): one can walk from the first table to the second
tray-empty(): nothing is on the tray
drink-on(drink, table): the drink stands on the table
on-tray(drink): the drink is on the tray
sits-at(guest, table): the guest sits at the table
served(guest, drink): the guest has been served the drink"""

TYPES = ["table", "drink", "guest"]

OBJECTS = """table: bar, window-table, corner
drink: tea, juice
guest: ada, ben"""

FACTS = """> A waiter serves the guests of a cafe.
none
> With an empty tray, he can take a drink from the table where he stands.
none
> The bar and the window table are neighbours, and so are the window table and the corner.
start: (neighbours bar window-table) (neighbours window-table bar) (neighbours window-table corner) \
(neighbours corner window-table)
> The waiter stands at the bar with an empty tray.
start: (waiter-at bar) (tray-empty)
> The tea and the juice are both on the bar.
start: (drink-on tea bar) (drink-on juice bar)
> Ada sits in the corner, while Ben sits at the window table.
start: (sits-at ada corner) (sits-at ben window-table)
> Ada should be served the tea, and Ben the juice.
goal: (served ada tea) (served ben juice)
> The waiter must finish at the bar.
goal: (waiter-at bar)"""

FACTS_TEXT = " ".join(line.removeprefix("> ") for line in FACTS.splitlines() if line.startswith(">"))
