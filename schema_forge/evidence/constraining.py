"""From the beliefs that the replies give to those that also honour the user."""

from collections.abc import Collection
from dataclasses import dataclass

from planners.pddl.values import Domain
from schema_forge.evidence.apply_answers import Heeded, heed
from schema_forge.evidence.demands import Demands
from schema_forge.evidence.editing import contradiction, likeliest_domain
from schema_forge.evidence.plan_hints import learned_from
from schema_forge.evidence.quantify import closed, widened
from schema_forge.evidence.signatures import with_signatures
from schema_forge.evidence.traces import Trace, moves_of, same_problem, types_seen
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.settings import Settings
from schema_forge.task.answers import solvability
from schema_forge.task.values import (
    Evidence,
    ParameterAnswer,
    PlanAnswer,
    PlanExample,
    RuleAnswer,
    SolvableExample,
    Task,
    UnsolvableExample,
)


@dataclass(frozen=True)
class Constrained:
    """`sound` is the likeliest domain of the beliefs, and meets the demands.

    If not `complete`, the repair stopped early, at a change that costs a problem its plan.
    """

    beliefs: Beliefs
    demands: Demands
    sound: Domain
    notes: tuple[str, ...]
    complete: bool

    def accept(self, domain: Domain) -> Collection[str] | None:
        return self.demands.blame(self.sound, domain)


def constrain(task: Task, evidence: Evidence, beliefs: Beliefs, settings: Settings) -> Constrained:
    """Raises InputError, naming them, if examples and answers contradict each other."""
    heeded = heed_user(task, evidence, beliefs)
    unsolvable = tuple(each for each in solvability(task, evidence) if isinstance(each, UnsolvableExample))
    demands = Demands(tuple(heeded.traces), unsolvable, settings.planner, settings.time_limit)
    _refuse_solved(task, evidence, demands)
    beliefs, complete = _fitted(task, heeded), True
    if breaches := list(demands.breaches(likeliest_domain(task.vocabulary, beliefs), presumed=True)):
        # Most runs need no repair, and are spared the import of the solver.
        from schema_forge.evidence.repair import repaired

        beliefs, complete = repaired(task, beliefs, demands, breaches)
    beliefs = learned_from(task, beliefs, heeded.traces, heeded.traces[: len(evidence.plans)])
    sound = likeliest_domain(task.vocabulary, beliefs)
    return Constrained(beliefs, demands, sound, tuple(heeded.notes), complete)


def heed_user(task: Task, evidence: Evidence, beliefs: Beliefs) -> Heeded:
    """What the user has said, in the variables of the beliefs. The traces of the examples come first."""
    examples = evidence.plans
    plans = (
        each.plan for each in (*examples, *evidence.answers) if isinstance(each, PlanExample | PlanAnswer)
    )
    named = {step.action for plan in plans for step in plan}
    named |= {each.action for each in evidence.answers if isinstance(each, RuleAnswer | ParameterAnswer)}
    every = {
        action: beliefs.get(action) or Belief(action, task.vocabulary)
        for action in task.actions
        if action in beliefs or action in named
    }
    every = with_signatures(every, examples)
    fixed = {action: belief.fixed for action, belief in every.items()}
    traces = (
        Trace(each.problem, moves_of(each.plan, fixed), each.problem.goal, each.valid, each.source)
        for each in examples
    )
    return heed(task, evidence, every, traces)


def _fitted(task: Task, heeded: Heeded) -> Beliefs:
    beliefs = dict(heeded.beliefs)
    for trace in heeded.traces:
        for action in {move.action for move in trace.moves} - task.written:
            seen = types_seen(task.vocabulary, [trace], action)
            beliefs[action] = widened(beliefs[action], seen, trace.source) if seen else beliefs[action]
    return beliefs | {
        action: closed(beliefs[action]) for action in heeded.evidence.exemplified - task.written
    }


def _refuse_solved(task: Task, evidence: Evidence, demands: Demands) -> None:
    claims: list[Trace | SolvableExample] = [each for each in demands.traces if each.works and each.firm]
    claims += (each for each in solvability(task, evidence) if isinstance(each, SolvableExample))
    for claim in claims:
        for example in demands.unsolvable:
            if same_problem(claim.problem, example.problem):
                raise contradiction([claim.source, example.source])
