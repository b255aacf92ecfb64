"""The ways in which a domain may be wrong, and which of them a plan would not survive."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import log

from planners.changes import RunningState
from planners.pddl.formulas import bind, conjoin, conjuncts, connected_components, free_variables, is_variable
from planners.pddl.literals import Literal
from planners.pddl.requirements import is_temporal
from planners.pddl.times import has_times
from planners.pddl.values import Action, And, Domain, Exists, Formula, Plan, Problem, Time, Timed, TypedName
from planners.validation import validate
from planners.verdicts import binding_of
from schema_forge.candidates.amounts import folded, is_duration, spelt_out, untimed
from schema_forge.inference.beliefs import Belief, Beliefs, parts_of
from schema_forge.inference.forms import ousted_by
from schema_forge.result.values import Doubt

# A condition on variables that the action lacks is checked by trying objects for them.
MAX_EXTRA_VARIABLES = 2


def doubts_about(schema: Action, belief: Belief) -> Iterator[Doubt]:
    """Each part that the schema may wrongly have or lack, where that could make a plan fail."""
    included = set(parts_of(schema))
    parameters = {parameter.name for parameter in schema.parameters}
    for part, probability in belief.probability.items():
        doubt = Doubt(schema.name, part, part in included, probability)
        extra = len(free_variables(part.formula) - parameters)
        harmless = doubt.included if part.role.is_condition else extra > 0
        harmless |= extra > 0 and is_duration(part.formula)
        if doubt.risk > 0 and not harmless and extra <= MAX_EXTRA_VARIABLES:
            yield doubt


def fatal_among(
    doubts: Iterable[Doubt], domain: Domain, beliefs: Beliefs, problem: Problem, plan: Plan
) -> list[Doubt]:
    """The doubts of which each alone would break the plan, the riskiest first."""
    used = {step.action for step in plan}
    doubts = [doubt for doubt in doubts if doubt.action in used]
    met = _plainly_met(doubts, domain, problem, plan)
    fatal = [
        replace(doubt, failure=failure)
        for doubt in doubts
        if doubt not in met
        and (failure := validate(with_doubts_flipped(domain, beliefs, [doubt]), problem, plan).failure)
    ]
    return sorted(fatal, key=lambda doubt: -doubt.risk)


def _plainly_met(doubts: Sequence[Doubt], domain: Domain, problem: Problem, plan: Plan) -> set[Doubt]:
    """The further conditions that hold at each of their steps. One run of the plan settles them all."""
    if not doubts or is_temporal(domain, problem) or not (verdict := validate(domain, problem, plan)).valid:
        return set()
    basic = domain.basic_predicates
    holding = {
        doubt: doubt.part
        for doubt in doubts
        if isinstance(doubt.part, Literal)
        and doubt.part.role.is_condition
        and doubt.part.atom.predicate in basic
    }
    state = RunningState(problem.init.facts, problem.init.values)
    for step, change in zip(plan, verdict.changes, strict=True):
        binding = binding_of(domain.actions[step.action], step)
        for doubt, literal in [each for each in holding.items() if each[0].action == step.action]:
            fact = bind(literal.atom, binding)
            if any(map(is_variable, fact.args)) or (fact in state) != literal.role.is_positive:
                del holding[doubt]
        state.apply(change)
    return set(holding)


def log_survival(fatal: Iterable[Doubt]) -> float:
    return sum(log(1 - doubt.risk) for doubt in fatal)


def with_doubts_flipped(domain: Domain, beliefs: Beliefs, doubts: Collection[Doubt]) -> Domain:
    """The domain if these doubts turn out against it. The parameters stay, and so plans carry over."""
    actions = dict(domain.actions)
    for action in dict.fromkeys(doubt.action for doubt in doubts):
        own = [doubt for doubt in doubts if doubt.action == action]
        actions[action] = _flipped(actions[action], beliefs[action], own)
    return replace(domain, actions=actions)


def _flipped(schema: Action, belief: Belief, doubts: Sequence[Doubt]) -> Action:
    schema = spelt_out(schema)
    ousted = [
        each.formula for doubt in doubts if not doubt.included for each in ousted_by(belief, doubt.part)
    ]
    conditions = [doubt.part.formula for doubt in doubts if doubt.part.role.is_condition]
    on_effects = [doubt for doubt in doubts if not doubt.part.role.is_condition]
    dropped = [doubt.part.formula for doubt in on_effects if doubt.included]
    effects = [each for each in conjuncts(schema.effect) if each not in (*dropped, *ousted)]
    effects += [doubt.part.formula for doubt in on_effects if not doubt.included]
    kept = (each for each in conjuncts(schema.precondition) if each not in ousted)
    precondition = conjoin([*kept, *_quantified(conditions, schema, belief)])
    return folded(replace(schema, precondition=precondition, effect=conjoin(effects)))


def _for_some(variables: tuple[TypedName, ...], body: And) -> Formula:
    """A time has to stand outside the quantifier, so such conditions are tested at the start."""
    if has_times(body):
        return Timed(Time.START, Exists(variables, conjoin(map(untimed, body.parts))))
    return Exists(variables, body)


def _quantified(conditions: list[Formula], schema: Action, belief: Belief) -> Iterator[Formula]:
    """The conditions, with one `exists` around each group that shares variables that the schema lacks."""
    parameters = {parameter.name for parameter in schema.parameters}
    for formulas in connected_components(conditions, lambda each: free_variables(each) - parameters):
        names = free_variables(conjoin(formulas)) - parameters
        # Too many variables at once would take too long to try, so each condition then stands alone.
        for together in [formulas] if len(names) <= MAX_EXTRA_VARIABLES else [[each] for each in formulas]:
            used = free_variables(conjoin(together)) & names
            variables = tuple(variable for variable in belief.variables if variable.name in used)
            yield _for_some(variables, conjoin(together)) if variables else conjoin(together)
