"""Proofs that there is no plan, by red-black search (Gnad, Steinmetz, Jany, Hoffmann, Serina, Gerevini).

Only "black" literals can be deleted; the others pile up. That allows more than the real problem does, in far
fewer states. With nothing black it is delete-free reachability, and with everything black it is exact.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import reduce
from heapq import heappop, heappush
from itertools import count
from operator import and_

from planners.grounding.masks import bits, first_met, opposite, union
from planners.grounding.narrowing import GroundTask
from planners.grounding.operators import Operator
from planners.search.effort import Effort, Exhausted

GOAL_WEIGHT = 3

# The way to a state, backwards: the way to the state before, an operator, and the literals that it brought.
Trail = tuple["Trail", Operator, int] | tuple[()]


class UnsolvabilityProof:
    """States that are not goals, and between them contain every state that the admitted operators reach."""

    def __init__(self, task: GroundTask, black: int) -> None:
        self.black, self.goals = black, task.goals
        self.states = [task.init]
        self._operators: list[Operator] = []
        self._known: set[tuple[object, ...]] = set()

    def admit(self, operators: Iterable[Operator], effort: Effort) -> tuple[Trail, int] | None:
        """Takes in the operators, unless they open a way to a goal: then it returns that way and goal."""
        # Beside conditional effects every delete matters, since an add overrules a delete.
        new = {
            op[:4] if op.effects else (op.precondition, op.add, op.delete & self.black): op
            for op in operators
        }
        unseen = [operator for key, operator in new.items() if key not in self._known]
        effort.spend((len(unseen) + 1) * len(self.states))
        inside: list[int] = []
        leaking: list[int] = []
        covered = set(self.states)

        def leaks(after: int) -> bool:
            effort.spend(len(self.states))
            if is_covered := _covered(after, self.states):
                covered.add(after)
            return not is_covered

        for state in self.states:
            afters = (after for _, after in self._successors(unseen, state) if after not in covered)
            (leaking if not self._known or any(map(leaks, afters)) else inside).append(state)
        if leaking:
            everything = self._operators + unseen
            if escape := self._explore(everything, leaking, inside, effort):
                return escape
            self.states, self._operators, unseen = inside, [], everything
        lasting = reduce(and_, self.states) & ~self.black
        self._operators += [op for op in unseen if op.effects or op.add & lasting != op.add]
        self._known.update(new)
        return None

    def _successors(self, operators: Sequence[Operator], state: int) -> list[tuple[Operator, int]]:
        """Those that gain a literal. This is the innermost loop, so a plain operator is applied in line."""
        black = state & self.black
        red, lacking = state ^ black, ~state
        return [
            (op, op.after(state) | red if op[3] else state ^ black & op[2] | op[1])
            for op in operators
            if not op[0] & lacking and (op[1] & lacking or op[3])
        ]

    def _explore(
        self, operators: Sequence[Operator], starts: Sequence[int], inside: list[int], effort: Effort
    ) -> tuple[Trail, int] | None:
        """Extends `inside` by all that can be reached. The fullest states go first: they cover the most."""
        harmless = [op for op in operators if not (op.effects or op.delete & self.black)]
        harmful = [op for op in operators if op.effects or op.delete & self.black]
        ticket = count()
        queue: list[tuple[int, int, int, Trail]] = [(0, next(ticket), state, ()) for state in starts]
        queued, wanted = set(starts), union(self.goals)
        while queue:
            _, _, state, trail = heappop(queue)
            effort.spend(len(inside) + 20)
            if _covered(state, inside):
                continue
            state, trail = _saturated(harmless, state, trail, effort)
            if (goal := first_met(self.goals, state)) is not None:
                return trail, goal
            inside[:] = [state, *(other for other in inside if other & state != other)]
            effort.spend(len(harmful) + len(inside))
            for operator, after in self._successors(harmful, state):
                if after not in queued and (added := after ^ after & state):
                    queued.add(after)
                    merit = after.bit_count() + GOAL_WEIGHT * (after & wanted).bit_count()
                    heappush(queue, (-merit, next(ticket), after, (trail, operator, added)))
        return None


def _covered(state: int, states: Sequence[int]) -> bool:
    return state in map(state.__and__, states)


def _saturated(operators: Sequence[Operator], state: int, trail: Trail, effort: Effort) -> tuple[int, Trail]:
    while True:
        effort.spend(len(operators))
        ready = [op for op in operators if op[0] & state == op[0] and op[1] & state != op[1]]
        if not ready:
            return state, trail
        for operator in ready:
            if added := operator.add ^ operator.add & state:
                state, trail = state | added, (trail, operator, added)


def refute(
    task: GroundTask, operators: Sequence[Operator], effort: Effort
) -> UnsolvabilityProof | list[Operator] | None:
    """A proof that the operators cannot reach the goal, or their plan. None if it can tell neither.

    Each round paints black what the last round's plan used after deleting it.
    """
    black = 0
    while escape := (proof := UnsolvabilityProof(task, black)).admit(operators, effort):
        plan = _useful_steps(*escape)
        missed = _missed(plan, task.init, escape[1])
        if not missed:
            return plan
        if black == task.literals:
            return None
        tested = union(effect.condition for operator in plan for effect in operator.effects)
        painted = black | (missed | tested | opposite(tested)) & task.literals
        black = task.literals if painted == black else painted
    return proof


def simplified(
    proof: UnsolvabilityProof, task: GroundTask, operators: Sequence[Operator], effort: Effort
) -> UnsolvabilityProof:
    """The proof without the black literals that it does not need, and so with fewer states."""
    with suppress(Exhausted):
        for literal in bits(proof.black):
            if not (plainer := UnsolvabilityProof(task, proof.black ^ literal)).admit(operators, effort):
                proof = plainer
    return proof


def _useful_steps(trail: Trail, wanted: int) -> list[Operator]:
    steps = []
    while trail:
        trail, operator, added = trail
        if added & wanted:
            tested = union(effect.condition for effect in operator.effects)
            wanted = wanted & ~added | operator.precondition | tested | opposite(tested)
            steps.append(operator)
    return steps[::-1]


def _missed(plan: Sequence[Operator], state: int, goal: int) -> int:
    missed = 0
    for operator in (*plan, Operator(precondition=goal)):
        missed |= operator.precondition & ~state
        state = operator.after(state | operator.precondition)
    return missed
