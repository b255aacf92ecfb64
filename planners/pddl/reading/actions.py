"""One `(:action ...)`, with its cost."""

import re
from collections.abc import Iterator, Sequence

from planners.pddl.mistakes import suggest
from planners.pddl.reading import features
from planners.pddl.reading.declarations import read_variables
from planners.pddl.reading.formulas import is_cost, read_all, read_atom, read_condition, read_effect
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import ACTION_FIELDS, Group, Node, Word
from planners.pddl.values import Action, Atom

# Fast Downward sums costs in 30 bits.
_COST = re.compile(r"(\d{1,7})(\.0*)?", re.ASCII)


def read_action(group: Group, notes: Notes) -> Action | None:
    if len(group.items) < 2 or str(group.items[1]).startswith(":"):
        notes.error(group, "the action has no name", "write (:action NAME ...)")
        return None
    name = notes.name(group.items[1], "action")
    fields = _fields(group.items[2:], notes)
    parameters = fields.get(":parameters", [])
    if len(parameters) == 1 and isinstance(parameters[0], Group):
        parameters = parameters[0].items
    effects = list(_flattened(_formulas(fields, ":effect", notes)))
    costs = [node for node in effects if isinstance(node, Group) and is_cost(node)]
    action = Action(
        name or "",
        read_variables(parameters, notes),
        read_all(_formulas(fields, ":precondition", notes), notes, read_condition),
        read_all([node for node in effects if not is_cost(node)], notes, read_effect),
        _read_cost(costs, notes),
    )
    return action if name else None


def read_number(node: Node, notes: Notes) -> int:
    if number := _COST.fullmatch(str(node)):
        return int(number[1])
    notes.refuse(node, features.COST_VALUE)
    return 0


def _fields(nodes: Sequence[Node], notes: Notes) -> dict[str, list[Node]]:
    """What follows each keyword, up to the next."""
    fields: dict[str, list[Node]] = {}
    current: list[Node] | None = None
    for node in (part for written in nodes for part in _unwrapped(written)):
        if isinstance(node, Word) and (":" + node.text.strip(":") in ACTION_FIELDS or node.text[0] == ":"):
            current = _open_field(node, fields, notes)
        elif current is not None:
            current.append(node)
        else:
            fix = "make the name one word, and follow it with :parameters, :precondition and :effect"
            notes.error(node, "expected a keyword after the action's name", fix)
            current = []
    return fields


def _unwrapped(node: Node) -> Sequence[Node]:
    """Reads `(:effect ...)` as `:effect ...`."""
    return node.items if isinstance(node, Group) and node.head in ACTION_FIELDS else [node]


def _open_field(word: Word, fields: dict[str, list[Node]], notes: Notes) -> list[Node]:
    keyword = ACTION_FIELDS.get(":" + word.text.strip(":"))
    if keyword is None:
        fix = suggest(word.text, sorted(set(ACTION_FIELDS.values())), "remove it")
        notes.error(word, "an action has only :parameters, :precondition and :effect", fix)
        return []
    if keyword in fields:
        # Straight after the first, it adds to it. After another field, it may start an alternative.
        report = notes.warn if keyword == list(fields)[-1] else notes.error
        report(word, f"the action has {keyword} twice", "join the two")
    elif keyword != word.text:
        notes.warn(word, "this keyword is misspelt", f"write {keyword}")
    return fields.setdefault(keyword, [])


def _formulas(fields: dict[str, list[Node]], keyword: str, notes: Notes) -> list[Node]:
    nodes = fields.get(keyword, [])
    if len(nodes) > 1 and str(nodes[0]).lower() in ("and", "not", "or"):
        notes.warn(nodes[0], "this needs brackets around it", f"write ({nodes[0]} ...)")
        return [Group(nodes, nodes[0].line, nodes[-1].line)]
    if len(nodes) > 1 and all(isinstance(node, Group) for node in nodes):
        notes.warn(nodes[1], f"{keyword} takes one formula", "put them all inside one (and ...)")
    return nodes


def _flattened(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Group) and node.head == "and":
            yield from _flattened(node.items[1:])
        else:
            yield node


def _read_cost(increases: list[Group], notes: Notes) -> int | Atom | None:
    if not increases:
        return None
    if len(increases) > 1:
        notes.refuse(increases[1], features.SECOND_COST)
    amount = increases[0].items[2]
    if isinstance(amount, Word):
        return read_number(amount, notes)
    if amount.head in ("+", "-", "*", "/"):
        notes.refuse(amount, features.COST_ARITHMETIC)
        return None
    return read_atom(amount, notes)
