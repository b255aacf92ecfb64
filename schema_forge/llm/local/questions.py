"""What the language model is asked about an action: for each predicate, how the action involves it."""

from dataclasses import dataclass

from planners.pddl.names import name_in_words
from schema_forge.task.values import Task

# What is estimated for each predicate: that the action has it at all, in each role, twice in one role, and
# in the two patterns that a linear probe cannot put together from the roles.
ASPECTS = ("involved", "needs", "forbids", "adds", "deletes", "twice", "moves", "only needs")

# The answers that the prompt offers, and how likely each makes the aspects.
ANSWERS = {
    " irrelevant": (0, 0, 0, 0, 0, 0, 0, 0),
    " required": (1, 1, 0, 0, 0, 0.1, 0, 1),
    " forbidden": (1, 0, 1, 0, 0, 0.1, 0, 0),
    " produced": (1, 0, 0.2, 1, 0, 0.1, 0, 0),
    " consumed": (1, 1, 0, 0, 1, 0.1, 0, 0),
    " moved": (1, 1, 0, 1, 1, 0.1, 1, 0),
}

INSTRUCTIONS = """An action involves each fact of its world in one of six ways.
required: it must be true before, and stays true.
forbidden: it must be false before.
produced: it becomes true.
consumed: it is true before, and false afterwards.
moved: it stops being true of one thing, and becomes true of another.
irrelevant: the action neither checks it nor changes it.

World: A waiter serves guests in a cafe.

Action "take cup": If his tray is empty, the waiter takes a cup that is not cracked from the table where \
he stands.
- on tray, the cup is on the tray: produced
- served, the guest has been served: irrelevant
- waiter at, the waiter stands at the table: required
- tray empty, nothing is on the tray: consumed
- cracked, the cup is cracked: forbidden
- next to, the two tables are neighbours: irrelevant
- cup on, the cup is on the table: consumed

Action "walk": The waiter goes to a neighbouring table.
- tray empty, nothing is on the tray: irrelevant
- waiter at, the waiter stands at the table: moved
- cup on, the cup is on the table: irrelevant
- next to, the two tables are neighbours: required

Action "serve": Hand the cup on the tray to a guest who is still waiting at this table.
- seated, the guest sits at the table: required
- on tray, the cup is on the tray: consumed
- cracked, the cup is cracked: irrelevant
- tray empty, nothing is on the tray: produced
- served, the guest has been served: produced
- waiter at, the waiter stands at the table: required
"""


@dataclass(frozen=True, slots=True)
class Questions:
    """Each of `lines` continues `opening`, one for each predicate, and stops just before the answer."""

    opening: str
    lines: tuple[str, ...]


def questions_about(task: Task, action: str) -> Questions:
    facts = [
        ", ".join(filter(None, (name_in_words(name), _one_line(task.meanings.get(name, "")).rstrip("."))))
        for name in task.vocabulary.predicates
    ]
    world = _one_line(task.description or name_in_words(task.name))
    names = ", ".join(map(name_in_words, task.vocabulary.predicates))
    heading = f'Action "{name_in_words(action)}": {_one_line(task.describe(action))}'
    return Questions(
        f"{INSTRUCTIONS}\nWorld: {world}\nFacts: {names}.\n\n{heading}\n-",
        tuple(f" {fact}:" for fact in facts),
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())
