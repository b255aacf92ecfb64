"""The parts of PDDL that are refused, each with its name and what to write instead."""

from collections.abc import Mapping
from dataclasses import dataclass

from planners.pddl.mistakes import Kind, Mistake, quoted
from planners.pddl.syntax import Node

_CLASSICAL = "model it with predicates and plain actions; the only numbers allowed are action costs"


@dataclass(frozen=True)
class Unsupported:
    """A detail goes unmentioned beside a whole language: of course a temporal problem minimises time."""

    name: str
    fix: str = _CLASSICAL
    is_detail: bool = False


NUMERIC = Unsupported("numeric PDDL")
TEMPORAL = Unsupported("temporal PDDL")
PROCESSES = Unsupported("PDDL+ (processes and events)")
HIERARCHICAL = Unsupported("hierarchical PDDL")
UNCERTAIN = Unsupported("nondeterministic or probabilistic PDDL")
OBJECT_FUNCTION = Unsupported("a function whose value is not a number")
DERIVED = Unsupported("a derived predicate", "write its definition wherever the predicate is used")
CONSTRAINT = Unsupported("a trajectory constraint", "put it into the preconditions and the goal")
PREFERENCE = Unsupported("a preference", "make it a plain condition if it must hold, or else remove it")
CONDITIONAL_COST = Unsupported(
    "a conditional cost (inside when or forall)",
    "write one action for each case, with the condition in its precondition and a cost of its own",
    is_detail=True,
)
COST_ARITHMETIC = Unsupported(
    "arithmetic in a cost", "use one function, and give it the results in :init", is_detail=True
)
SECOND_COST = Unsupported("a second cost in one action", "give it one, their sum", is_detail=True)
COST_VALUE = Unsupported(
    "a cost that is not a whole number from 0 to 9,999,999",
    "scale all costs to whole numbers",
    is_detail=True,
)
METRIC = Unsupported(
    "a metric other than minimize (total-cost)", "express it as action costs, or remove it", is_detail=True
)


def refusal(first_uses: Mapping[Unsupported, Node]) -> Mistake:
    """One error, at the first of the features, that names them all."""
    named = [feature for feature in first_uses if not feature.is_detail] or list(first_uses)
    first, *others = sorted(named, key=lambda feature: first_uses[feature].line)
    also = "".join(f", nor is {other.name} (line {first_uses[other].line})" for other in others)
    node = first_uses[first]
    message = f"{first.name} is not supported{also}"
    return Mistake(Kind.UNSUPPORTED, message, first.fix, quoted(str(node)), node.line)
