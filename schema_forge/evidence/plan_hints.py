"""Preconditions that valid example plans suggest or refute, although the plans run without them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from planners.pddl.formulas import bind, substitute
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Domain, Plan, Problem, State
from planners.semantics import Binding, World
from planners.validation import holds, validate
from schema_forge.evidence.editing import likeliest_domain
from schema_forge.evidence.logs.habits import DOUBT, with_habits
from schema_forge.evidence.logs.history import SURE, History, uses_by_action
from schema_forge.evidence.traces import Trace, moves_of, parameter_names, replay, types_seen
from schema_forge.inference.beliefs import Belief, Beliefs, Part, variables_in
from schema_forge.inference.priors import inequalities, possible_literals, prior
from schema_forge.task.values import Task

REFUTED = 0.001
# The probability of the likeliest precondition that explains a redundant step or object, and of the others.
PURPOSE, OTHER_PURPOSE = 0.6, 0.15
MAX_STEPS_TO_EXPLAIN = 200


@dataclass(frozen=True)
class _Use:
    """One step of a good plan, and the state before it."""

    action: str
    binding: Binding
    state: State
    problem: Problem

    def meets(self, part: Part, vocabulary: Domain) -> bool:
        return holds(substitute(part.formula, self.binding), self.state, vocabulary, self.problem)


def learned_from(task: Task, beliefs: Beliefs, traces: Sequence[Trace], examples: Sequence[Trace]) -> Beliefs:
    """Only the `examples` hint at conditions: the plans in answers are ours, and show only what we believed.

    A new condition holds at every step of every good trace, so the specification stays met.
    """
    domain = likeliest_domain(task.vocabulary, beliefs)
    plans = {
        each: plan
        for each in traces
        if each.works and not each.is_scheduled and (plan := replay(each, domain))
    }
    runs = {trace: _uses(domain, trace.problem, plan) for trace, plan in plans.items()}
    uses = defaultdict(list)
    for use in (use for run in runs.values() for use in run if use.action not in task.written):
        uses[use.action].append(use)
    learned = dict(beliefs)
    histories = [_history(trace, plans[trace], domain) for trace in examples if trace in plans]
    for action, steps in uses_by_action(histories).items():
        if action not in task.written:
            learned[action] = with_habits(beliefs, action, steps, "your examples take", DOUBT)
    learned |= {action: _without_refuted(learned[action], own) for action, own in uses.items()}
    shown = {move.action for trace in examples if trace in runs for move in trace.moves}
    always_met = {
        action: _always_met(learned[action], uses[action], traces) for action in uses if action in shown
    }
    for action, conditions in always_met.items():
        learned[action] = _with_unused_parameters(learned[action], conditions)
    for trace in (each for each in examples if each in runs and len(each.moves) <= MAX_STEPS_TO_EXPLAIN):
        for index in reversed(range(len(trace.moves))):
            if _is_redundant(
                likeliest_domain(task.vocabulary, learned), runs[trace][index], plans[trace][index + 1 :]
            ):
                _justify_step(learned, always_met, runs[trace], index)
    return learned


def _uses(domain: Domain, problem: Problem, plan: Plan) -> list[_Use]:
    moves = moves_of(plan, parameter_names(domain.actions.values()))
    states = validate(domain, problem, plan).states
    return [
        _Use(move.action, move.binding, state, problem) for move, state in zip(moves, states, strict=False)
    ]


def _history(trace: Trace, plan: Plan, domain: Domain) -> History:
    states = validate(domain, trace.problem, plan).states
    return History(
        trace.problem.name,
        World(domain, trace.problem),
        moves_of(plan, parameter_names(domain.actions.values())),
        states,
        lambda fact, moment: SURE if fact in states[moment] else -SURE,
    )


def _without_refuted(belief: Belief, uses: Sequence[_Use]) -> Belief:
    unlikely = [
        part for part, each in belief.probability.items() if each > REFUTED and not belief.includes(part)
    ]
    unlikely += [
        part for part in inequalities(belief, belief.likeliest.parameters) if part not in belief.probability
    ]
    refuted = [
        part
        for part in unlikely
        if part.role.is_condition
        and variables_in([part]) <= uses[0].binding.keys()
        and not all(use.meets(part, belief.vocabulary) for use in uses)
    ]
    return belief.revised(dict.fromkeys(refuted, REFUTED), "a step that you know to be possible lacks it")


def _always_met(belief: Belief, uses: Sequence[_Use], traces: Iterable[Trace]) -> list[Literal]:
    """The conditions that the action lacks, and that hold whenever it is used."""
    seen = types_seen(belief.vocabulary, traces, belief.action)
    return [
        each
        for each in possible_literals(belief, (Role.NEEDS, Role.FORBIDS), seen)
        if not (belief.includes(each) or belief.is_stated(each))
        and all((bind(each.atom, use.binding) in use.state) == each.role.is_positive for use in uses)
    ]


def _with_unused_parameters(belief: Belief, conditions: Iterable[Literal]) -> Belief:
    """Each unused parameter gets its likeliest precondition, and its others become doubts."""
    facts = [each for each in conditions if each.role is Role.NEEDS]
    facts.sort(key=lambda each: (-prior(belief, each), -len(variables_in([each]))))
    used, hinted = variables_in(belief.likely), dict[Part, float]()
    for name in (name for name in belief.fixed if name not in used or not belief.readings):
        for rank, fact in enumerate(each for each in facts if name in each.atom.args):
            hinted[fact] = max(hinted.get(fact, prior(belief, fact)), OTHER_PURPOSE if rank else PURPOSE)
    return belief.revised(hinted, "it holds whenever your example takes this action")


def _is_redundant(domain: Domain, use: _Use, rest: Plan) -> bool:
    return validate(domain, replace(use.problem, init=use.state), rest).valid


def _justify_step(
    beliefs: dict[str, Belief], always_met: dict[str, list[Literal]], run: Sequence[_Use], index: int
) -> None:
    """An example seldom has a redundant step, so a later one probably requires what this one changes."""
    links = sorted(_causal_links(always_met, run, index), key=lambda each: -prior(beliefs[each[0]], each[1]))
    reason = f"it is a reason for your example to take {run[index].action}"
    for rank, (action, condition) in enumerate(dict.fromkeys(links)):
        probability = max(prior(beliefs[action], condition), OTHER_PURPOSE if rank else PURPOSE)
        beliefs[action] = beliefs[action].revised({condition: probability}, reason)


def _causal_links(
    always_met: dict[str, list[Literal]], run: Sequence[_Use], index: int
) -> Iterator[tuple[str, Literal]]:
    """Preconditions by which later steps could depend on this one. Steps of other actions come first."""
    later = run[index + 1 :]
    changed = run[index].state ^ later[0].state if later else frozenset()
    for use in sorted(later, key=lambda use: use.action == run[index].action):
        for condition in always_met.get(use.action, ()):
            atom = bind(condition.atom, use.binding)
            if atom in changed and (atom in later[0].state) == condition.role.is_positive:
                yield use.action, condition
