"""A run of steps that really happened, with our best guess at each of its states."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from planners.pddl.formulas import bind
from planners.pddl.literals import Literal
from planners.pddl.values import EQUALS, Atom, State, Step
from planners.semantics import World
from schema_forge.evidence.traces import Move
from schema_forge.inference.beliefs import Part

# Log odds. What is only worked out from the effects stays below `SURE`.
SURE, INFERRED = 7.0, 5.0


@dataclass(frozen=True, eq=False)
class History:
    """`odds` are the log odds that a fact is true at a moment, and 0 if nothing tells.

    `states` hold the facts that are probably true, which are all that are true if it `is_whole`. The
    `suspect` steps are those at which something changed against the rules, and the `unseen` ones have no
    state after them that would tell if they were entered wrongly.
    """

    source: str
    world: World
    moves: Sequence[Move]
    states: Sequence[State]
    odds: Callable[[Atom, int], float]
    is_whole: bool = True
    suspect: Set[int] = frozenset()
    unseen: Set[int] = frozenset()

    @cached_property
    def _basic(self) -> Set[str]:
        return self.world.domain.basic_predicates

    def support(self, part: Part, binding: Mapping[str, str], moment: int) -> float:
        """The log odds that a condition holds."""
        if isinstance(part, Literal) and part.atom.predicate in self._basic:
            odds = self.odds(bind(part.atom, binding), moment)
            return odds if part.role.is_positive else -odds
        if self.world.holds(part.formula, self.states[moment], binding):
            return INFERRED
        is_known = self.is_whole or (isinstance(part, Literal) and part.atom.predicate == EQUALS)
        return -INFERRED if is_known else 0.0

    def place(self, index: int) -> str:
        move = self.moves[index]
        return f"{Step(move.action, tuple(move.binding.values()))} in {self.source}"


# One step of a history, by its index.
Use = tuple[History, int]


def uses_by_action(histories: Sequence[History]) -> dict[str, list[Use]]:
    uses: dict[str, list[Use]] = {}
    for history in histories:
        for index, move in enumerate(history.moves):
            uses.setdefault(move.action, []).append((history, index))
    return uses
