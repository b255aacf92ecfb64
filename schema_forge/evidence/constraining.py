"""Applies the user's examples and answers to the beliefs, and repairs the beliefs to meet them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from planners.pddl.values import Domain
from schema_forge.evidence.amounts import with_amounts_that_fit
from schema_forge.evidence.apply_answers import Answered, apply_answers
from schema_forge.evidence.declared import with_signature
from schema_forge.evidence.editing import contradiction, likeliest_domain
from schema_forge.evidence.logs.learning import learn_from_logs
from schema_forge.evidence.logs.parameters import with_logged_parameters
from schema_forge.evidence.plan_hints import learned_from
from schema_forge.evidence.quantify import closed, widened
from schema_forge.evidence.schedules import repaired_in_time
from schema_forge.evidence.signatures import with_signatures
from schema_forge.evidence.specification import Specification
from schema_forge.evidence.telling import telling_examples
from schema_forge.evidence.traces import Trace, moves_of, same_problem, types_seen
from schema_forge.evidence.verdicts import corrected, posterior_of
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.result.values import LearnedRule
from schema_forge.result.wording import rule_in_words
from schema_forge.settings import Settings
from schema_forge.task.answers import solvability
from schema_forge.task.values import (
    Evidence,
    ParameterAnswer,
    PlanAnswer,
    RuleAnswer,
    SolvableExample,
    Task,
    UnsolvableExample,
)


@dataclass(frozen=True)
class RepairedBeliefs:
    """`domain` is the likeliest domain of the beliefs, and meets the specification.

    If not `complete`, the repair stopped early, at a change that costs a problem its plan.
    """

    beliefs: Beliefs
    specification: Specification
    domain: Domain
    notes: tuple[str, ...]
    complete: bool
    learned: tuple[LearnedRule, ...] = ()

    def accept(self, other: Domain) -> Collection[str] | None:
        return self.specification.blame(self.domain, other)


def constrain(task: Task, evidence: Evidence, beliefs: Beliefs, settings: Settings) -> RepairedBeliefs:
    """Raises InputError, naming them, if examples and answers contradict each other."""
    answered = apply_evidence(task, evidence, beliefs)
    unsolvable = tuple(each for each in solvability(task, evidence) if isinstance(each, UnsolvableExample))
    spec = Specification(tuple(answered.traces), unsolvable, settings.planner, settings.time_limit)
    _check_solvability(task, evidence, spec)
    beliefs, complete = with_amounts_that_fit(task, _fitted_to_traces(task, answered), spec), True
    if evidence.logs:
        lessons = learn_from_logs(task, beliefs, evidence.logs)
        beliefs, spec = lessons.beliefs, replace(spec, traces=(*spec.traces, *lessons.traces))
        answered.notes += lessons.notes
    domain = likeliest_domain(task.vocabulary, beliefs)
    counterexamples = list(spec.counterexamples(domain, presumed=True))
    if any(each.is_scheduled for each in counterexamples):
        beliefs = repaired_in_time(task, beliefs, spec)
    elif counterexamples:
        # Most runs need no repair, and are spared the import of the solver.
        from schema_forge.evidence.repair import repaired

        beliefs, complete = repaired(task, beliefs, spec, counterexamples)
    beliefs = learned_from(task, beliefs, spec.traces, answered.traces[: len(evidence.plans)])
    if evidence.verdicts:
        posterior = posterior_of(task, beliefs, spec.traces, evidence.verdicts)
        beliefs, traces = corrected(posterior)
        spec = replace(spec, traces=(*spec.traces, *traces), verdicts=tuple(posterior.verdicts))
        if unused := len(evidence.verdicts) - len(posterior.verdicts):
            answered.notes.append(
                f"{unused} of the checker's verdicts are set aside: the parameters have changed"
            )
    domain = likeliest_domain(task.vocabulary, beliefs)
    learned = tuple(_learned(task, answered.before, beliefs))
    return RepairedBeliefs(beliefs, spec, domain, tuple(answered.notes), complete, learned)


def _learned(task: Task, before: Beliefs, after: Beliefs) -> Iterator[LearnedRule]:
    for action, belief in after.items():
        old = before[action]
        if old != belief and belief.fixed and len(belief.fixed) == len(belief.likeliest.parameters):
            old = closed(replace(old, variables=belief.variables, fixed=belief.fixed))
        for part, probability in belief.probability.items():
            if (included := belief.includes(part)) != old.includes(part) and belief.reason(part):
                schema = (belief if included else old).likeliest
                words = rule_in_words(task, action, part, schema, not included, belief.types)
                yield LearnedRule(action, part, included, probability, words, belief.reason(part))


def apply_evidence(task: Task, evidence: Evidence, beliefs: Beliefs) -> Answered:
    """What the user has said, in the variables of the beliefs. The traces of the examples come first."""
    examples = evidence.plans
    plan_answers = (each for each in evidence.answers if isinstance(each, PlanAnswer))
    named = evidence.exemplified
    named |= {step.action for each in plan_answers for step in each.plan}
    named |= {each.action for each in evidence.answers if isinstance(each, RuleAnswer | ParameterAnswer)}
    every = {
        action: beliefs.get(action) or Belief(action, task.vocabulary)
        for action in task.actions
        if action in beliefs or action in named
    }
    for action in (every.keys() & task.signatures.keys()) - task.written:
        every[action] = with_signature(every[action], task.signatures[action])
    every = with_signatures(every, telling_examples(task.vocabulary, examples))
    every = with_logged_parameters(task, every, evidence.logs)
    fixed = {action: belief.fixed for action, belief in every.items()}
    traces = (
        Trace(each.problem, moves_of(each.plan, fixed), each.problem.goal, each.valid, each.source)
        for each in examples
    )
    return apply_answers(task, evidence, every, traces)


def _fitted_to_traces(task: Task, answered: Answered) -> Beliefs:
    beliefs = dict(answered.beliefs)
    for trace in answered.traces:
        for action in {move.action for move in trace.moves} - task.written - task.signatures.keys():
            seen = types_seen(task.vocabulary, [trace], action)
            beliefs[action] = widened(beliefs[action], seen, trace.source) if seen else beliefs[action]
    exemplified = (answered.evidence.exemplified | (task.signatures.keys() & beliefs.keys())) - task.written
    return beliefs | {action: closed(beliefs[action]) for action in exemplified}


def _check_solvability(task: Task, evidence: Evidence, spec: Specification) -> None:
    claims: list[Trace | SolvableExample] = [each for each in spec.traces if each.works and each.firm]
    claims += (each for each in solvability(task, evidence) if isinstance(each, SolvableExample))
    for claim in claims:
        for example in spec.unsolvable:
            if same_problem(claim.problem, example.problem):
                raise contradiction([claim.source, example.source])
