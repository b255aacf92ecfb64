"""How a domain differs from a reference: in the parts of each action, and in the plans that each allows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from planners.pddl.formulas import bind, conjuncts, fresh_name, substitute, walk
from planners.pddl.literals import is_literal
from planners.pddl.requirements import is_temporal
from planners.pddl.values import Action, And, Atom, Domain, Exists, Forall, Plan, Problem
from planners.pddl.writer import write_derived, write_formula, write_step
from planners.solving import Planner, Status, hasty
from schema_forge.candidates.amounts import spelt_out
from schema_forge.candidates.canonical import formula_key
from schema_forge.candidates.normal_form import normal_form
from schema_forge.measures.divergence import divergence, original_plan
from schema_forge.measures.f1 import domain_f1, overlap, parameter_partners
from schema_forge.measures.validity import failure_in_reference


class Agreement(StrEnum):
    DIFFERS = "differs"
    AGREES = "agrees"
    NO_PLAN = "no-plan"
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class PlanCheck:
    """Whether one domain's plans work in the other. If it `DIFFERS`, `plan` is one that does not."""

    finding: Agreement
    plan: tuple[str, ...] = ()
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ProblemComparison:
    domain_plans: PlanCheck
    reference_plans: PlanCheck


@dataclass(frozen=True)
class ActionComparison:
    """Everything is in the variables of the domain's action. `notes` are differences that F1 does not see."""

    f1: float
    missing: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Comparison:
    f1: float
    exact: int
    actions: Mapping[str, ActionComparison]
    extra_actions: tuple[str, ...]
    problems: Mapping[str, ProblemComparison]
    definitions: tuple[str, ...] = ()


def compare(
    domain: Domain, reference: Domain, problems: Mapping[str, Problem], planner: Planner, time_limit: float
) -> Comparison:
    actions = {name: _compare_action(domain, right) for name, right in reference.actions.items()}
    return Comparison(
        f1=domain_f1(domain, reference),
        exact=sum(action.f1 == 1 for action in actions.values()),
        actions=actions,
        extra_actions=tuple(name for name in domain.actions if name not in reference.actions),
        problems={
            name: ProblemComparison(
                check_plans(domain, reference, problem, planner, time_limit),
                check_plans(reference, domain, problem, planner, time_limit),
            )
            for name, problem in problems.items()
        },
        definitions=tuple(_definition_notes(domain, reference)),
    )


def check_plans(
    domain: Domain, other: Domain, problem: Problem, planner: Planner, time_limit: float
) -> PlanCheck:
    """Look for a plan that solves the problem in `domain` and fails in `other`."""

    def refuted(plan: Plan) -> PlanCheck | None:
        failure = failure_in_reference(plan, domain, other, problem)
        return PlanCheck(Agreement.DIFFERS, tuple(map(write_step, plan)), failure) if failure else None

    first = hasty(planner).solve(domain, problem, time_limit)
    if first.status is Status.UNSOLVABLE:
        return PlanCheck(Agreement.NO_PLAN)
    if first.plan is None:
        return PlanCheck(Agreement.UNDECIDED, reason=f"the planner gave up: {first.reason}")
    if check := refuted(first.plan):
        return check
    if is_temporal(domain, problem) or is_temporal(other, problem):
        differences = (_compare_action(domain, right) for right in other.actions.values())
        is_alike = domain.actions.keys() <= other.actions.keys() and not list(
            _definition_notes(domain, other)
        )
        if is_alike and all(each == ActionComparison(1.0) for each in differences):
            return PlanCheck(Agreement.AGREES)
        return PlanCheck(Agreement.UNDECIDED, reason="one works, and no further schedules are searched for")
    second = hasty(planner).solve(*divergence(domain, other, problem), time_limit)
    if second.status is Status.UNSOLVABLE:
        return PlanCheck(Agreement.AGREES)
    if second.plan is None:
        return PlanCheck(
            Agreement.UNDECIDED, reason=f"one works, and the search for more gave up: {second.reason}"
        )
    reason = "one works, and another only if its arguments are read in another order"
    return refuted(original_plan(second.plan, domain)) or PlanCheck(Agreement.UNDECIDED, reason=reason)


def _compare_action(domain: Domain, right: Action) -> ActionComparison:
    own = domain.actions.get(right.name)
    if own is None:
        return ActionComparison(0.0, notes=("the domain has no such action",))
    common = overlap(own, right)
    partners = parameter_partners(own, right, domain)
    names = {theirs: ours for ours, theirs in common.matching.items()}
    names |= {
        theirs: ours
        for ours, theirs in partners.items()
        if ours not in common.matching and theirs not in names
    }
    for name in _variables(right):
        names.setdefault(name, fresh_name(name, [*_variables(own), *names.values()]))
    return ActionComparison(
        common.f1,
        missing=tuple(str(literal.bind(names)) for literal in common.missing),
        extra=tuple(map(str, common.extra)),
        notes=(
            *_type_notes(own, right, partners),
            *_clause_notes(own, right, names),
            *_cost_notes(own, right, names),
        ),
    )


def _variables(action: Action) -> list[str]:
    parts = walk(And((action.precondition, action.effect)))
    quantified = [each for part in parts if isinstance(part, Exists | Forall) for each in part.variables]
    return [variable.name for variable in (*action.parameters, *quantified)]


def _type_notes(own: Action, right: Action, partners: Mapping[str, str]) -> Iterable[str]:
    types = {parameter.name: parameter.type for parameter in right.parameters}
    for parameter in own.parameters:
        wanted = types[partners[parameter.name]] if parameter.name in partners else parameter.type
        if wanted != parameter.type:
            yield f"{parameter.name} has the type {parameter.type}, and {wanted} in the reference"


def _clause_notes(own: Action, right: Action, names: Mapping[str, str]) -> Iterable[str]:
    ours, theirs = _clauses(own, {}), _clauses(right, names)
    yield from (f"only the domain has {text}" for key, text in ours.items() if key not in theirs)
    yield from (f"only the reference has {text}" for key, text in theirs.items() if key not in ours)


def _clauses(action: Action, names: Mapping[str, str]) -> dict[str, str]:
    """The parts beyond STRIPS and the duration, each under a key that ignores how it is written."""
    action = spelt_out(replace(action, cost=None))
    parts = conjuncts(substitute(And((action.precondition, action.effect)), names))
    return {formula_key(normal_form(part), {}): write_formula(part) for part in parts if not is_literal(part)}


def _definition_notes(domain: Domain, reference: Domain) -> Iterable[str]:
    def rules(of: Domain) -> dict[object, str]:
        return {
            (
                rule.predicate,
                formula_key(
                    normal_form(rule.condition), {v.name: f"?{n}" for n, v in enumerate(rule.parameters)}
                ),
            ): " ".join(write_derived(rule).split())
            for rule in of.derived
        }

    ours, theirs = rules(domain), rules(reference)
    yield from (f"only the domain has {text}" for key, text in ours.items() if key not in theirs)
    yield from (f"only the reference has {text}" for key, text in theirs.items() if key not in ours)


def _cost_notes(own: Action, right: Action, names: Mapping[str, str]) -> Iterable[str]:
    wanted = bind(right.cost, names) if isinstance(right.cost, Atom) else right.cost
    if (own.cost or 0) != (wanted or 0):
        yield f"it costs {own.cost or 0}, and {wanted or 0} in the reference"
