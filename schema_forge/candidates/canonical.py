"""A key that two schemas share exactly when they differ only in variable names and order.

Variables are told apart by colour refinement. Only those that stay tied are tried in turn, so long parameter
lists cost little.
"""

from collections.abc import Mapping

from planners.pddl.formulas import bind, children, conjuncts, map_functions
from planners.pddl.rearranging import canonical
from planners.pddl.values import (
    EQUALS,
    Action,
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Not,
    NumericEffect,
    Or,
    Timed,
)
from planners.pddl.writer import write_formula

# Past this many tries, a highly symmetric schema may keep a key of its own. Unequal ones never share a key.
MAX_TRIES = 200

Colours = Mapping[str, str]


def canonical_key(action: Action) -> str:
    types = {parameter.name: f"?{parameter.type}" for parameter in action.parameters}
    keys: list[str] = []
    _individualise(action, types, keys)
    return min(keys)


def formula_key(formula: Formula, names: Colours, depth: int = 0) -> str:
    """The formula's text, with terms renamed and the parts of `and` and `or` in a fixed order."""
    if isinstance(formula, Atom):
        terms = [names.get(term, term) for term in formula.args]
        return f"({formula.predicate} {' '.join(sorted(terms) if formula.predicate == EQUALS else terms)})"
    if isinstance(formula.body if isinstance(formula, Not) else formula, Comparison | NumericEffect):
        return write_formula(canonical(map_functions(formula, lambda term: bind(term, names))))
    head = formula.time.value if isinstance(formula, Timed) else type(formula).__name__
    if isinstance(formula, Exists | Forall):
        variables = sorted(formula.variables, key=lambda variable: variable.type)
        names = {**names, **{each.name: f"!{depth}.{index}" for index, each in enumerate(variables)}}
        head += " ".join(variable.type for variable in variables)
    inner = conjuncts(formula) if isinstance(formula, And) else children(formula)
    parts = [formula_key(part, names, depth + isinstance(formula, Exists | Forall)) for part in inner]
    if isinstance(formula, And | Or):
        parts = sorted(set(parts))
        if len(parts) == 1:
            return parts[0]
    return f"({head} {''.join(parts)})"


def _key(action: Action, colours: Colours) -> str:
    cost = bind(action.cost, colours) if isinstance(action.cost, Atom) else action.cost
    duration = "" if action.duration is None else formula_key(action.duration, colours)
    return f"{formula_key(action.precondition, colours)}{formula_key(action.effect, colours)}{cost}{duration}"


def _individualise(action: Action, colours: Colours, keys: list[str]) -> None:
    colours = _refine(action, colours)
    tied = _first_tie(colours)
    if not tied:
        keys.append(" ".join(sorted(colours.values())) + _key(action, colours))
        return
    unchanged = _key(action, {})
    tried: list[str] = []
    for name in tied:
        if tried and len(keys) >= MAX_TRIES:
            return
        if not any(_key(action, {name: other, other: name}) == unchanged for other in tried):
            tried.append(name)
            _individualise(action, {**colours, name: f"{colours[name]}*{len(tied)}"}, keys)


def _refine(action: Action, colours: Colours) -> Colours:
    """Split the variables of one colour by how they are used, until no colour splits."""
    while True:
        shades = list(colours.values())
        views = {
            name: _key(action, {**colours, name: "@"})
            for name, colour in colours.items()
            if shades.count(colour) > 1
        }
        ranks = sorted(set(views.values()))
        refined = {
            **colours,
            **{name: f"{colours[name]}#{ranks.index(view)}" for name, view in views.items()},
        }
        if len(set(refined.values())) == len(set(shades)):
            return colours
        colours = refined


def _first_tie(colours: Colours) -> list[str]:
    shades = list(colours.values())
    tied = min((colour for colour in shades if shades.count(colour) > 1), default=None)
    return [name for name, colour in colours.items() if colour == tied]
