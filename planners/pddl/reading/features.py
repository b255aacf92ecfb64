"""The parts of PDDL that are refused, each with its name and what to write instead."""

from collections.abc import Mapping
from dataclasses import dataclass

from planners.pddl.mistakes import Kind, Mistake, quoted
from planners.pddl.syntax import Node

_PLAIN = "model it with predicates, numeric functions, and plain or durative actions"


@dataclass(frozen=True)
class Unsupported:
    name: str
    fix: str = _PLAIN


PROCESSES = Unsupported("PDDL+ (processes and events)")
CONTINUOUS = Unsupported(
    "a continuous effect (#t)", "change the number at start or at end, by ?duration times the rate"
)
HIERARCHICAL = Unsupported("hierarchical PDDL")
UNCERTAIN = Unsupported("nondeterministic or probabilistic PDDL")
OBJECT_FUNCTION = Unsupported("a function whose value is not a number")
AXIOM = Unsupported("an :axiom of PDDL 1.2", "write (:derived (PREDICATE ...) CONDITION)")
CONSTRAINT = Unsupported("a trajectory constraint", "put it into the preconditions and the goal")
PREFERENCE = Unsupported("a preference", "make it a plain condition if it must hold, or else remove it")


def refusal(first_uses: Mapping[Unsupported, Node]) -> Mistake:
    """One error, at the first of the features, that names them all."""
    first, *others = sorted(first_uses, key=lambda feature: first_uses[feature].line)
    also = "".join(f", nor is {other.name} (line {first_uses[other].line})" for other in others)
    node = first_uses[first]
    message = f"{first.name} is not supported{also}"
    return Mistake(Kind.UNSUPPORTED, message, first.fix, quoted(str(node)), node.line)
