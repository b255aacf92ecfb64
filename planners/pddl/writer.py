"""PDDL values as text that strict planners accept."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from planners.pddl.formulas import children, conjuncts
from planners.pddl.plain import plain_domain, plain_problem
from planners.pddl.requirements import domain_requirements, goal_requirements, has_costs
from planners.pddl.types import ancestors, parents
from planners.pddl.values import (
    OBJECT,
    Action,
    Atom,
    Domain,
    Exists,
    Forall,
    Formula,
    Plan,
    Problem,
    TypedName,
)

WIDTH = 100
INDENT = "  "


def write_formula(formula: Formula) -> str:
    """The formula on one line."""
    if isinstance(formula, Atom):
        return str(formula)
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
    fields = [
        f":parameters ({write_variables(action.parameters)})",
        _conjunction(":precondition", _parts(action.precondition)),
        _conjunction(":effect", _parts(action.effect) + cost),
    ]
    return _block(f":action {action.name}", fields)


def write_domain(domain: Domain) -> str:
    domain = plain_domain(domain)
    parents_first = sorted(domain.types, key=lambda name: len(ancestors(domain, name)))
    functions = {"total-cost": (), **domain.functions} if has_costs(domain) else {}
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
    sections += ["\n" + write_action(action) for action in domain.actions.values()]
    return _block(f"define (domain {domain.name})", sections) + "\n"


def write_problem(problem: Problem, domain: Domain) -> str:
    problem = plain_problem(problem, domain)
    objects = {name: own for name, own in problem.objects.items() if name not in domain.constants}
    facts = sorted(map(str, problem.init))
    if has_costs(domain):
        facts += [
            "(= (total-cost) 0)",
            *(f"(= {term} {value})" for term, value in problem.init.values.items()),
        ]
    sections = [f"(:domain {domain.name})"]
    if requirements := goal_requirements(problem.goal):
        sections.append(f"(:requirements {' '.join(requirements)})")
    if objects:
        sections.append(_block(":objects", _typed_lines(objects.items(), domain)))
    sections += [_block(":init", facts), _conjunction("(:goal", _parts(problem.goal)) + ")"]
    if problem.minimises_cost and has_costs(domain):
        sections.append("(:metric minimize (total-cost))")
    return _block(f"define (problem {problem.name})", sections) + "\n"


def write_plan(plan: Plan) -> str:
    """The IPC format: one step a line."""
    return "".join(f"{step}\n" for step in plan)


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
