"""All that the user asks of a domain's behaviour, and the plans that show a domain to fall short."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from planners.pddl.values import Domain, Plan, Problem
from planners.solving import Outcome, Planner
from schema_forge.combiner.planning import find_plan
from schema_forge.evidence.traces import Trace, moves_of, parameter_names, replay, same_problem
from schema_forge.task.values import UnsolvableExample


@dataclass(frozen=True)
class Demands:
    """`planner` gets `time_limit` seconds for a problem that is too large for the quick search."""

    traces: tuple[Trace, ...]
    unsolvable: tuple[UnsolvableExample, ...]
    planner: Planner
    time_limit: float

    def breaches(self, domain: Domain, presumed: bool = False) -> Iterator[Trace]:
        """Each trace that should run and does not, and each very plan that runs and should not."""
        for trace in self.traces:
            if trace.firm or presumed:
                plan = replay(trace, domain)
                if trace.works and plan is None:
                    yield trace
                elif not trace.works and plan is not None:
                    yield replace(trace, moves=moves_of(plan, parameter_names(domain.actions.values())))
        for example in self.unsolvable:
            if (plan := self.attempt(domain, example.problem).plan) is not None:
                moves = moves_of(plan, parameter_names(domain.actions.values()))
                yield Trace(example.problem, moves, example.problem.goal, False, example.source)

    def attempt(self, domain: Domain, problem: Problem) -> Outcome:
        return find_plan(domain, problem, time_limit=self.time_limit, planner=self.planner)

    def rules_out(self, problem: Problem) -> bool:
        return any(same_problem(problem, example.problem) for example in self.unsolvable)

    def vouched(self, domain: Domain, problem: Problem) -> list[Plan]:
        """The plans for the problem that the user knows to work, in the domain's parameters."""
        good = (each for each in self.traces if each.works and each.firm)
        plans = (replay(each, domain) for each in good if same_problem(each.problem, problem))
        return [plan for plan in plans if plan is not None]

    def blame(self, sound: Domain, domain: Domain) -> Collection[str] | None:
        """None if the domain meets all demands. If not, the actions in which it is wrong to leave `sound`."""
        changed = [name for name, schema in domain.actions.items() if schema != sound.actions[name]]
        if not changed or not any(self.breaches(domain)):
            return None
        for name in changed if len(changed) > 1 else ():
            if any(self.breaches(replace(sound, actions={**sound.actions, name: domain.actions[name]}))):
                return [name]
        return changed
