"""One `(:action ...)`, with its cost, or one `(:durative-action ...)`, with its duration."""

from collections.abc import Iterator, Sequence

from planners.pddl.expressions import is_action_cost
from planners.pddl.formulas import conjuncts, walk
from planners.pddl.mistakes import suggest
from planners.pddl.reading.declarations import read_variables
from planners.pddl.reading.formulas import read_condition, read_effect
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.numbers import is_number, read_number
from planners.pddl.syntax import ACTION_FIELDS, Group, Node, Word
from planners.pddl.times import has_times, is_fully_timed
from planners.pddl.values import (
    DURATION,
    EQUALS,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    Formula,
    NumericEffect,
    Time,
    Timed,
    When,
)

_FIELDS = {
    ":action": (":parameters", ":precondition", ":effect"),
    ":durative-action": (":parameters", ":duration", ":condition", ":effect"),
}


def read_action(group: Group, notes: Notes) -> Action | None:
    if len(group.items) < 2 or str(group.items[1]).startswith(":"):
        notes.error(group, "the action has no name", "write (:action NAME ...)")
        return None
    name = notes.name(group.items[1], "action")
    fields = _fields(group.items[2:], _FIELDS[group.head], notes)
    parameters = fields.get(":parameters", [])
    if len(parameters) == 1 and isinstance(parameters[0], Group):
        parameters = parameters[0].items
    is_durative = group.head == ":durative-action"
    variables = read_variables(parameters, notes)
    condition = _read_parts(fields, ":condition" if is_durative else ":precondition", is_durative, notes)
    effect, cost = _without_cost(_read_parts(fields, ":effect", is_durative, notes))
    duration = _read_duration(group, fields, notes) if is_durative else None
    return Action(name, variables, condition, effect, cost, duration) if name else None


def _read_parts(fields: dict[str, list[Node]], keyword: str, is_durative: bool, notes: Notes) -> And:
    read = read_effect if keyword == ":effect" else read_condition
    parts: list[Formula] = []
    for node in _flattened(_formulas(fields, keyword, notes)):
        formula = read(node, notes)
        if is_durative and not is_fully_timed(formula):
            times = "(at start ...)" if read is read_effect else "(at start ...), (over all ...)"
            fix = f"put it inside {times} or (at end ...)"
            notes.error(node, "in a durative action, each condition and effect has a time", fix)
        elif not is_durative and has_times(formula):
            notes.error(node, "only a durative action has times", "write :durative-action, with a :duration")
        elif is_durative and _looks_ahead(formula):
            notes.error(node, "an effect at start cannot depend on a later condition", "test it at start")
        else:
            parts += conjuncts(formula)
    return And(tuple(parts))


def _looks_ahead(effect: Formula) -> bool:
    def times(formula: Formula) -> set[Time]:
        return {part.time for part in walk(formula) if isinstance(part, Timed)}

    conditional = (part for part in walk(effect) if isinstance(part, When))
    return any(
        Time.START in times(each.body) and times(each.condition) - {Time.START} for each in conditional
    )


def _without_cost(effect: And) -> tuple[And, int | Atom | None]:
    """Only a single increase of `total-cost`, by a whole number or by one function, is an action cost."""
    changes = [part for part in walk(effect) if isinstance(part, NumericEffect) and part.target == TOTAL_COST]
    if len(changes) == 1 and changes[0].operator == "increase" and changes[0] in effect.parts:
        amount = changes[0].amount
        if isinstance(amount, Atom) or (isinstance(amount, int) and is_action_cost(amount)):
            return And(tuple(part for part in effect.parts if part is not changes[0])), amount
    return effect, None


def _read_duration(action: Group, fields: dict[str, list[Node]], notes: Notes) -> And:
    nodes = _formulas(fields, ":duration", notes)
    if not nodes:
        notes.error(action.items[1], "the durative action has no duration", "add :duration (= ?duration 5)")
    bounds: list[Formula] = []
    for node in _flattened(nodes):
        if is_number(node):
            notes.warn(node, "a duration is a comparison", f"write (= ?duration {node})")
            bounds.append(Comparison(EQUALS, DURATION, read_number(node, notes) or 0))
            continue
        for part in conjuncts(read_condition(node, notes)):
            bound = part.body if isinstance(part, Timed) else part
            if isinstance(bound, Comparison) and bound.left == DURATION:
                bounds.append(part if isinstance(part, Timed) and part.time is Time.END else bound)
            else:
                fix = "write (= ?duration AMOUNT), or bound it with <= and >="
                notes.error(node, "a duration compares ?duration with an amount", fix)
    return And(tuple(bounds))


def _fields(nodes: Sequence[Node], allowed: Sequence[str], notes: Notes) -> dict[str, list[Node]]:
    """What follows each keyword, up to the next."""
    fields: dict[str, list[Node]] = {}
    current: list[Node] | None = None
    for node in (part for written in nodes for part in _unwrapped(written)):
        if isinstance(node, Word) and (
            node.text[0] == ":" or ACTION_FIELDS.get(":" + node.text.strip(":")) in allowed
        ):
            current = _open_field(node, allowed, fields, notes)
        elif current is not None:
            current.append(node)
        else:
            fix = f"make the name one word, and follow it with {_listed(allowed)}"
            notes.error(node, "expected a keyword after the action's name", fix)
            current = []
    return fields


def _unwrapped(node: Node) -> Sequence[Node]:
    """Reads `(:effect ...)` as `:effect ...`."""
    return node.items if isinstance(node, Group) and node.head in ACTION_FIELDS else [node]


def _listed(keywords: Sequence[str]) -> str:
    return f"{', '.join(keywords[:-1])} and {keywords[-1]}"


def _open_field(
    word: Word, allowed: Sequence[str], fields: dict[str, list[Node]], notes: Notes
) -> list[Node]:
    keyword = ACTION_FIELDS.get(":" + word.text.strip(":"))
    if keyword in (":condition", ":precondition"):
        keyword = ":condition" if ":condition" in allowed else ":precondition"
    if keyword is None or keyword not in allowed:
        fix = "write :durative-action" if keyword else suggest(word.text, allowed, "remove it")
        kind = "a durative action" if ":duration" in allowed else "an action"
        notes.error(word, f"{kind} has only {_listed(allowed)}", fix)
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
