"""A predicate or a function, with its arguments."""

from planners.pddl.formulas import is_variable
from planners.pddl.mistakes import quoted
from planners.pddl.reading import features
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import Group, Node
from planners.pddl.values import EQUALS, Atom

# These are plain predicates, unless they hold a formula.
_OPERATORS = {
    **dict.fromkeys(("oneof", "unknown", "probabilistic"), features.UNCERTAIN),
    **dict.fromkeys(("always", "always-within", "within", "at-most-once"), features.CONSTRAINT),
    **dict.fromkeys(("sometime", "sometime-after", "sometime-before"), features.CONSTRAINT),
    **dict.fromkeys(("hold-during", "hold-after"), features.CONSTRAINT),
    "preference": features.PREFERENCE,
}


def read_atom(node: Group, notes: Notes) -> Atom | None:
    head, rest = node.head, node.items[1:]
    nested = next((part for part in rest if isinstance(part, Group)), None)
    if nested and head in _OPERATORS:
        notes.refuse(node, _OPERATORS[head])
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


def _without_types(atom: Group, notes: Notes) -> list[Node]:
    """The arguments. Writers often copy `?x - block` from the declaration."""
    words = atom.items[1:]
    dashes = {i for i, word in enumerate(words[1:-1], start=1) if str(word) == "-"}
    if not dashes:
        return words
    kept = [word for i, word in enumerate(words) if i not in dashes and i - 1 not in dashes]
    notes.warn(atom, "types belong in declarations only", "remove each - and its type")
    return kept
