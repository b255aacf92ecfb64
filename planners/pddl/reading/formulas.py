"""Conditions and effects. What cannot be read is noted and left out, so that the rest is still checked."""

from collections.abc import Callable, Sequence

from planners.pddl.formulas import conjuncts, is_variable
from planners.pddl.mistakes import quoted
from planners.pddl.reading import features
from planners.pddl.reading.declarations import RESERVED, read_variables
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.values import EQUALS, And, Atom, Exists, Forall, Formula, Imply, Not, Or, When

NOTHING = And()
TOTAL_COST = "total-cost"
_COMPARISONS = frozenset(("<", ">", "<=", ">="))
_UPDATES = frozenset(("increase", "decrease", "assign", "scale-up", "scale-down"))
_TIMES = frozenset((("at", "start"), ("at", "end"), ("over", "all")))
_UNEQUAL = frozenset(("!=", "/=", "<>", "not="))
# These are plain predicates, unless they hold a formula.
_OPERATORS = {
    **dict.fromkeys((*_UPDATES, EQUALS), features.NUMERIC),
    **dict.fromkeys(("oneof", "unknown", "probabilistic"), features.UNCERTAIN),
    **dict.fromkeys(("always", "always-within", "within", "at-most-once"), features.CONSTRAINT),
    **dict.fromkeys(("sometime", "sometime-after", "sometime-before"), features.CONSTRAINT),
    **dict.fromkeys(("hold-during", "hold-after"), features.CONSTRAINT),
    "preference": features.PREFERENCE,
}

Reader = Callable[[Node, Notes], Formula]


def read_all(nodes: Sequence[Node], notes: Notes, read: Reader) -> And:
    """The nodes as one flat conjunction."""
    return And(tuple(part for node in nodes for part in conjuncts(read(node, notes))))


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
        return When(read_condition(rest[0], notes), _read_body(node, notes, read_effect))
    return _read_changed(node, notes) or NOTHING


def read_atom(node: Group, notes: Notes) -> Atom | None:
    head, rest = node.head, node.items[1:]
    nested = next((part for part in rest if isinstance(part, Group)), None)
    if head in _COMPARISONS:
        notes.refuse(node, features.NUMERIC)
    elif nested and head in _OPERATORS:
        notes.refuse(node, _OPERATORS[head])
    elif nested and ((head, str(rest[0]).lower()) in _TIMES or (head == "at" and str(rest[0])[0].isdigit())):
        notes.refuse(node, features.TEMPORAL)
    elif nested:
        fix = f"close ({quoted(head)} ...) before it, or join the two with and, or, not, imply or when"
        notes.error(node, "a predicate's argument is a name or a variable, never a formula", fix)
    elif not head or is_variable(head):
        notes.error(node, "a predicate's name must come first", "write it like (on ?x ?y)")
    else:
        predicate = EQUALS if head == EQUALS else notes.name(node.items[0], "predicate")
        terms = [notes.term(part, "object") for part in _without_types(node, notes)]
        if predicate and all(terms):
            return notes.place(Atom(predicate, tuple(filter(None, terms))), node)
    return None


def is_total_cost(node: Node) -> bool:
    return str(node).lower() in (TOTAL_COST, f"({TOTAL_COST})")


def is_cost(node: Node) -> bool:
    is_increase = isinstance(node, Group) and node.head == "increase" and len(node.items) == 3
    return isinstance(node, Group) and is_increase and is_total_cost(node.items[1])


def _without_types(atom: Group, notes: Notes) -> list[Node]:
    """The arguments. Writers often copy `?x - block` from the declaration."""
    words = atom.items[1:]
    dashes = {i for i, word in enumerate(words[1:-1], start=1) if str(word) == "-"}
    if not dashes:
        return words
    kept = [word for i, word in enumerate(words) if i not in dashes and i - 1 not in dashes]
    notes.warn(atom, "types belong in declarations only", "remove each - and its type")
    return kept


def _read_changed(node: Node, notes: Notes) -> Atom | None:
    if not isinstance(node, Group):
        _stray_word(node, notes)
    elif is_cost(node):
        notes.refuse(node, features.CONDITIONAL_COST)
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
    return quantifier(variables, _read_body(node, notes, read))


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
