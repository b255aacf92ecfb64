"""Conditions and effects. What cannot be read is noted and left out, so that the rest is still checked."""

from collections.abc import Callable, Sequence

from planners.pddl.formulas import conjuncts, is_variable
from planners.pddl.mistakes import quoted
from planners.pddl.reading.atoms import read_atom
from planners.pddl.reading.declarations import RESERVED, read_variables
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.numbers import (
    INEQUALITIES,
    UPDATES,
    is_comparison,
    is_numeric_effect,
    read_comparison,
    read_numeric_effect,
)
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.times import at_time, has_times, time_outermost
from planners.pddl.values import EQUALS, And, Atom, Exists, Forall, Formula, Imply, Not, Or, Time, When

NOTHING = And()
# Any other first word starts a plain fact, of which a problem can have very many.
_SPECIAL = frozenset(("at", "over", EQUALS, *INEQUALITIES, *UPDATES))
_UNEQUAL = frozenset(("!=", "/=", "<>", "not="))

Reader = Callable[[Node, Notes], Formula]


def read_all(nodes: Sequence[Node], notes: Notes, read: Reader) -> And:
    """The nodes as one flat conjunction."""
    return And(tuple(part for node in nodes for part in conjuncts(read(node, notes))))


def read_untimed(nodes: Sequence[Node], notes: Notes) -> And:
    """The conditions of a goal or a rule."""
    condition = read_all(nodes, notes, read_condition)
    if has_times(condition):
        notes.error(nodes[0], "only a durative action has times", "remove at start, over all and at end")
    return condition


def read_condition(node: Node, notes: Notes) -> Formula:
    if not isinstance(node, Group):
        return _stray_word(node, notes)
    head, rest = node.head, node.items[1:]
    if head == "and" or not head:
        return _read_conjunction(node, notes, read_condition)
    if head == "or":
        return Or(tuple(read_condition(part, notes) for part in rest))
    if head == "not":
        negated = _negated(node, notes)
        return NOTHING if negated is None else Not(read_condition(negated, notes))
    if head in ("exists", "forall"):
        return _read_quantified(node, notes, read_condition)
    if head in ("imply", "implies") and len(rest) == 2 and isinstance(rest[0], Group):
        return Imply(read_condition(rest[0], notes), read_condition(rest[1], notes))
    if head in ("imply", "when"):
        fix = "write (imply CONDITION CONSEQUENCE)"
        notes.error(node, "when belongs in effects" if head == "when" else "imply takes two conditions", fix)
        return NOTHING
    if head in _UNEQUAL:
        notes.warn(node, f"PDDL has no {head}", "write (not (= ...))")
        return Not(
            read_condition(Group([Word(EQUALS, EQUALS, node.line), *rest], node.line, node.line), notes)
        )
    if head not in _SPECIAL:
        return read_atom(node, notes) or NOTHING
    if time := _time_of(node):
        return _read_timed(time, node, notes, read_condition)
    if is_comparison(node, notes):
        return read_comparison(node, notes) or NOTHING
    if is_numeric_effect(node, notes):
        notes.error(node, f"{head} belongs in effects", "compare with <, <=, =, >= or >")
        return NOTHING
    return read_atom(node, notes) or NOTHING


def read_effect(node: Node, notes: Notes) -> Formula:
    if not isinstance(node, Group):
        return _stray_word(node, notes)
    head, rest = node.head, node.items[1:]
    if head == "and" or not head:
        return _read_conjunction(node, notes, read_effect)
    if head == "not":
        negated = _negated(node, notes)
        atom = None if negated is None else _read_changed(negated, notes)
        return Not(atom) if atom else NOTHING
    if head == "forall":
        return _read_quantified(node, notes, read_effect)
    if head == "when" and len(rest) >= 2:
        return time_outermost(When(read_condition(rest[0], notes), _read_body(node, notes, read_effect)))
    if time := _time_of(node):
        if time is Time.THROUGHOUT:
            notes.error(node, "an effect happens at start or at end, not over all", "choose one of the two")
        return _read_timed(time, node, notes, read_effect)
    if is_numeric_effect(node, notes):
        return read_numeric_effect(node, notes) or NOTHING
    return _read_changed(node, notes) or NOTHING


def _time_of(node: Group) -> Time | None:
    """`(at start home)` is a plain fact."""
    if node.head not in ("at", "over") or len(node.items) < 3 or not isinstance(node.items[2], Group):
        return None
    return next((time for time in Time if time == f"{node.head} {str(node.items[1]).lower()}"), None)


def _read_timed(time: Time, node: Group, notes: Notes, read: Reader) -> Formula:
    if len(node.items) > 3:
        notes.warn(node, f"{time} takes one formula", "join them with (and ...)")
    body = read_all(node.items[2:], notes, read)
    if has_times(body):
        notes.error(node, f"another time stands inside this {time}", "give each part one time")
        return NOTHING
    return at_time(time, body)


def _read_changed(node: Node, notes: Notes) -> Atom | None:
    if not isinstance(node, Group):
        _stray_word(node, notes)
    elif is_comparison(node, notes):
        notes.error(node, "a comparison is no effect", "change a number with assign, increase or decrease")
    elif node.head in RESERVED:
        fix = "add with (p ...), delete with (not (p ...)), or write (when CONDITION EFFECT)"
        notes.error(node, f"an effect cannot use {node.head} like this", fix)
    elif (atom := read_atom(node, notes)) and atom.predicate == EQUALS:
        notes.error(node, "an effect cannot change whether two objects are the same", "remove it")
    else:
        return atom
    return None


def _read_conjunction(node: Group, notes: Notes, read: Reader) -> Formula:
    if node.items and not node.head:
        notes.warn(node, "these brackets have no and", "write (and ...), or remove them")
    return read_all(node.items[1:] if node.head else node.items, notes, read)


def _negated(node: Group, notes: Notes) -> Node | None:
    rest = node.items[1:]
    if len(rest) == 1 and isinstance(rest[0], Group):
        return rest[0]
    if rest and all(isinstance(part, Word) for part in rest):
        inner = Group(rest, node.line, node.end_line)
        if not is_variable(inner.head):
            notes.warn(node, "what not negates needs its own brackets", f"write (not {quoted(str(inner))})")
            return inner
    notes.error(node, "not takes one formula", "give each its own (not (...)), and check the brackets")
    return None


def _read_quantified(node: Group, notes: Notes, read: Reader) -> Formula:
    listed = node.items[1] if len(node.items) > 2 else None
    variables = read_variables(listed.items, notes) if isinstance(listed, Group) else ()
    if not variables:
        notes.error(
            node, f"{node.head} takes variables and a formula", f"write ({node.head} (?x - type) (...))"
        )
        return NOTHING
    quantifier = Exists if node.head == "exists" else Forall
    return time_outermost(quantifier(variables, _read_body(node, notes, read)))


def _read_body(node: Group, notes: Notes, read: Reader) -> Formula:
    """What follows the variables of a quantifier, or the condition of a `when`."""
    body = node.items[2:]
    if len(body) == 1:
        return read(body[0], notes)
    # After forall or when, a second formula may as well be a consequence or an "else".
    report = notes.warn if node.head == "exists" else notes.error
    report(node, f"{node.head} takes one formula here, not {len(body)}", "join them with (and ...)")
    return read_all(body, notes, read)


def _stray_word(word: Word, notes: Notes) -> Formula:
    notes.error(word, "expected a formula in brackets", "add the brackets, or start a comment with ;")
    return NOTHING
