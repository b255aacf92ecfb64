"""PDDL values as text that strict planners accept."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from planners.pddl.expressions import map_terms, write_expression, write_number
from planners.pddl.formulas import children, conjuncts
from planners.pddl.plain import plain_domain, plain_problem
from planners.pddl.requirements import domain_requirements, has_costs, problem_requirements
from planners.pddl.types import ancestors, parents
from planners.pddl.values import (
    OBJECT,
    TOTAL_COST,
    Action,
    Atom,
    Comparison,
    DerivedRule,
    Domain,
    Exists,
    Forall,
    Formula,
    Metric,
    Number,
    NumericEffect,
    Plan,
    Problem,
    Step,
    Timed,
    TimedLiteral,
    TypedName,
)

WIDTH = 100
INDENT = "  "


def write_formula(formula: Formula) -> str:
    """The formula on one line."""
    match formula:
        case Atom():
            return str(formula)
        case Comparison(operator, first, second) | NumericEffect(operator, first, second):
            return f"({operator} {write_expression(first)} {write_expression(second)})"
        case Timed(time, body):
            return f"({time} {write_formula(body)})"
    words = [type(formula).__name__.lower()]
    if isinstance(formula, Exists | Forall):
        words.append(f"({write_variables(formula.variables)})")
    return f"({' '.join((*words, *map(write_formula, children(formula))))})"


def write_variables(variables: Sequence[TypedName]) -> str:
    if all(variable.type == OBJECT for variable in variables):
        return " ".join(variable.name for variable in variables)
    return " ".join(f"{variable.name} - {variable.type}" for variable in variables)


def write_signature(name: str, parameters: Sequence[TypedName]) -> str:
    return f"({name} {write_variables(parameters)})" if parameters else f"({name})"


def write_action(action: Action) -> str:
    cost = [] if action.cost is None else [f"(increase (total-cost) {action.cost})"]
    fields = [f":parameters ({write_variables(action.parameters)})"]
    if action.duration is None:
        fields.append(_conjunction(":precondition", _parts(action.precondition)))
    else:
        bounds = _parts(action.duration)
        fields.append(f":duration {bounds[0]}" if len(bounds) == 1 else _conjunction(":duration", bounds))
        fields.append(_conjunction(":condition", _parts(action.precondition)))
        cost = [f"(at end {each})" for each in cost]
    fields.append(_conjunction(":effect", _parts(action.effect) + cost))
    return _block(f"{':action' if action.duration is None else ':durative-action'} {action.name}", fields)


def write_derived(rule: DerivedRule) -> str:
    parts = _parts(rule.condition)
    body = parts[0] if len(parts) == 1 else _conjunction("", parts).lstrip()
    return _block(f":derived {write_signature(rule.predicate, rule.parameters)}", [body])


def write_metric(metric: Metric) -> str:
    return f"{'maximize' if metric.maximise else 'minimize'} {write_expression(metric.expression)}"


def write_domain(domain: Domain) -> str:
    domain = plain_domain(domain)
    parents_first = sorted(domain.types, key=lambda name: len(ancestors(domain, name)))
    functions = {"total-cost": (), **domain.functions} if has_costs(domain) else domain.functions
    declarations = {
        ":types": _typed_lines(
            ((name, own) for name in parents_first for own in parents(domain, name)), domain
        ),
        ":constants": _typed_lines(domain.constants.items(), domain),
        ":predicates": [write_signature(*predicate) for predicate in domain.predicates.items()],
        ":functions": [f"{write_signature(*function)} - number" for function in functions.items()],
    }
    sections = [f"(:requirements {' '.join(domain_requirements(domain))})"]
    sections += [_block(keyword, lines) for keyword, lines in declarations.items() if lines]
    sections += ["\n" + write_derived(rule) for rule in domain.derived]
    sections += ["\n" + write_action(action) for action in domain.actions.values()]
    return _block(f"define (domain {domain.name})", sections) + "\n"


def write_problem(problem: Problem, domain: Domain) -> str:
    problem = plain_problem(problem, domain)
    objects = {name: own for name, own in problem.objects.items() if name not in domain.constants}
    facts = sorted(map(str, problem.init))
    values = {TOTAL_COST: 0, **problem.init.values}
    if not has_costs(domain):
        del values[TOTAL_COST]
    facts += [f"(= {term} {write_number(value)})" for term, value in values.items()]
    facts += map(_timed_literal, problem.timed_literals)
    sections = [f"(:domain {domain.name})"]
    if requirements := problem_requirements(problem):
        sections.append(f"(:requirements {' '.join(requirements)})")
    if objects:
        sections.append(_block(":objects", _typed_lines(objects.items(), domain)))
    sections += [_block(":init", facts), _conjunction("(:goal", _parts(problem.goal)) + ")"]
    if metric := problem.metric if has_costs(domain) else _without_total_cost(problem):
        sections.append(f"(:metric {write_metric(metric)})")
    return _block(f"define (problem {problem.name})", sections) + "\n"


def write_plan(plan: Plan) -> str:
    """The IPC format: one step a line."""
    return "".join(f"{write_step(step)}\n" for step in plan)


def write_step(step: Step) -> str:
    """With its times, if it has any: `0.000: (drive v1 a b) [5.000]`."""
    start = "" if step.start is None else f"{write_time(step.start)}: "
    return f"{start}{step}" + ("" if step.duration is None else f" [{write_time(step.duration)}]")


def write_time(time: Number) -> str:
    """Three decimals, or more where rounding could change the order of a schedule."""
    whole, _, decimals = write_number(round(time, 9)).partition(".")
    return f"{whole}.{decimals:0<3}"


def _without_total_cost(problem: Problem) -> Metric | None:
    """The metric for a domain that neither declares nor changes `total-cost`."""
    if problem.metric is None or problem.minimises_cost:
        return None
    cost = problem.init.values.get(TOTAL_COST, 0)
    expression = map_terms(problem.metric.expression, lambda term: cost if term == TOTAL_COST else term)
    return Metric(expression, problem.metric.maximise)


def _timed_literal(literal: TimedLiteral) -> str:
    effect = literal.effect
    if isinstance(effect, NumericEffect):
        effect = Comparison("=", effect.target, effect.amount)
    return f"(at {write_number(literal.time)} {write_formula(effect)})"


def _parts(formula: Formula) -> list[str]:
    return [write_formula(part) for part in conjuncts(formula)]


def _conjunction(label: str, parts: list[str]) -> str:
    one_line = f"{label} ({' '.join(('and', *parts))})"
    return one_line if len(one_line) <= WIDTH else f"{label} {_block('and', parts)}"


def _typed_lines(typed: Iterable[tuple[str, str]], domain: Domain) -> list[str]:
    # A name that ends in a hyphen gets its own line, or the next name could be taken for its type.
    runs = groupby(typed, key=lambda entry: (entry[1], entry[0].endswith("-") and entry[0]))
    return [
        " ".join(name for name, _ in run) + (f" - {own}" if domain.types else "") for (own, _), run in runs
    ]


def _block(head: str, parts: Iterable[str]) -> str:
    lines = (INDENT + line if line else "" for part in parts for line in part.split("\n"))
    return "(" + "\n".join((head, *lines)) + ")"
