"""What the user's examples and answers require of a domain, and the counterexamples to that."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace

from planners.pddl.values import Action, Domain, Plan, Problem
from planners.solving import Planner
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.evidence.traces import Trace, moves_of, parameter_names, replay, same_problem
from schema_forge.task.values import CheckerVerdict, UnsolvableExample


@dataclass(frozen=True)
class Specification:
    """`planner` gets `time_limit` seconds for a problem that is too large for the quick search."""

    traces: tuple[Trace, ...]
    unsolvable: tuple[UnsolvableExample, ...]
    planner: Planner
    time_limit: float
    verdicts: tuple[CheckerVerdict, ...] = ()
    # A search asks about many domains that differ in a few actions, of which most traces take none.
    _numbers: dict[Action, int] = field(default_factory=dict, init=False, repr=False, compare=False)
    _replays: dict[object, Plan | None] = field(default_factory=dict, init=False, repr=False, compare=False)

    def counterexamples(self, domain: Domain, presumed: bool = False) -> Iterator[Trace]:
        """Each trace that should run and does not, and each ground plan that runs and should not."""
        numbers = {
            name: self._numbers.setdefault(each, len(self._numbers)) for name, each in domain.actions.items()
        }
        for trace in self.traces:
            if trace.firm or presumed:
                key = trace, frozenset(numbers.get(move.action) for move in trace.moves)
                if key not in self._replays:
                    self._replays[key] = replay(trace, domain)
                plan = self._replays[key]
                if trace.works and plan is None:
                    yield trace
                elif not trace.works and plan is not None:
                    yield replace(trace, moves=moves_of(plan, parameter_names(domain.actions.values())))
        for example in self.unsolvable:
            plan = find_plan(domain, example.problem, time_limit=self.time_limit, planner=self.planner).plan
            if plan is not None:
                moves = moves_of(plan, parameter_names(domain.actions.values()))
                yield Trace(example.problem, moves, example.problem.goal, False, example.source)

    def not_ruled_out(self, problems: Iterable[Problem]) -> list[Problem]:
        return [each for each in problems if not any(same_problem(each, x.problem) for x in self.unsolvable)]

    def vouched(self, domain: Domain, problem: Problem) -> list[Plan]:
        """The plans for the problem that the user knows to work, in the domain's parameters."""
        good = (each for each in self.traces if each.works and each.firm)
        plans = (replay(each, domain) for each in good if same_problem(each.problem, problem))
        checked = (each.plan for each in self.verdicts if each.works and same_problem(each.problem, problem))
        valid = (plan for plan in checked if validate(domain, problem, plan).valid)
        return list(dict.fromkeys([*valid, *(plan for plan in plans if plan is not None)]))

    def blame(self, repaired: Domain, domain: Domain) -> Collection[str] | None:
        """None if the domain has no counterexample. Else, which changes from `repaired` cause one."""
        changed = [name for name, schema in domain.actions.items() if schema != repaired.actions[name]]
        if not changed or not any(self.counterexamples(domain)):
            return None
        for name in changed if len(changed) > 1 else ():
            one_change = replace(repaired, actions={**repaired.actions, name: domain.actions[name]})
            if any(self.counterexamples(one_change)):
                return [name]
        return changed
