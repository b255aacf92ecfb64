"""Numbers that a problem leaves without a value. A step that reads one silently cannot be taken."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from planners.grounding.bindings import join
from planners.grounding.masks import TooLarge
from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import bind, conjuncts, function_terms, is_variable, walk
from planners.pddl.types import objects_of
from planners.pddl.values import (
    EQUALS,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Domain,
    NumericEffect,
    Problem,
    Timed,
)

MAX_BINDINGS = 100_000
MAX_NAMED = 3


def missing_values(domain: Domain, problem: Problem) -> dict[Atom, str]:
    """Each number that seems forgotten, with an action that reads it.

    A function of several objects may be sparse on purpose, so it counts only where a static fact, such as a
    road, links those objects.
    """
    static = dynamics_of(domain, domain.actions.values(), [problem]).static - {EQUALS}
    changes = [each.effect for each in domain.actions.values()]
    changes += (each.effect for each in problem.timed_literals)
    assigned = {
        part.target.predicate
        for part in walk(And(tuple(changes)))
        if isinstance(part, NumericEffect) and part.operator == "assign"
    }
    given_once = domain.functions.keys() - assigned - {TOTAL_COST.predicate}
    missing: dict[Atom, str] = {}
    for action in domain.actions.values():
        conditions = (
            each.body if isinstance(each, Timed) else each for each in conjuncts(action.precondition)
        )
        guards = [each for each in conditions if isinstance(each, Atom) and each.predicate in static]
        for term in (each for each in _terms_read(action) if each.predicate in given_once):
            with suppress(TooLarge):
                for ground in _instances(term, action, guards, domain, problem):
                    if ground not in problem.init.values:
                        missing.setdefault(ground, action.name)
    return dict(sorted(missing.items()))


def missing_in_words(missing: Mapping[Atom, str]) -> str:
    lines = [
        f"{term} has no value, which rules out any {action} that needs it."
        for term, action in missing.items()
    ]
    more = [f"Numbers without a value: {len(lines)} in all."] * (len(lines) > MAX_NAMED)
    return "\n".join([*lines[:MAX_NAMED], *more])


def _terms_read(action: Action) -> set[Atom]:
    terms = set(function_terms(And((action.precondition, action.effect, action.duration or And()))))
    return terms | {action.cost} if isinstance(action.cost, Atom) else terms


def _instances(
    term: Atom, action: Action, guards: list[Atom], domain: Domain, problem: Problem
) -> Iterator[Atom]:
    types = {each.name: each.type for each in action.parameters}
    variables = set(filter(is_variable, term.args))
    own = [each for each in guards if variables.intersection(each.args)]
    if variables <= types.keys() and (len(variables) < 2 or any(variables <= {*each.args} for each in own)):
        names = dict.fromkeys(name for each in (term, *own) for name in each.args)
        domains = {
            name: objects_of(domain, problem, types[name]) if name in types else [name] for name in names
        }
        facts = [
            (each.args, [fact.args for fact in problem.init if fact.predicate == each.predicate])
            for each in own
        ]
        terms, rows = join(domains, facts, MAX_BINDINGS)
        yield from (bind(term, dict(zip(terms, row, strict=True))) for row in rows)
