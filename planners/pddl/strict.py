"""A task as the strictest parsers want it: no name serves twice, none is a keyword, and all types fit.

Tarski and unified-planning refuse much that is legal PDDL. Only the names that they would refuse change.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from planners.pddl.expressions import map_terms
from planners.pddl.formulas import children, conjoin, conjuncts, fresh_name, map_children, map_functions
from planners.pddl.plain import Variables, plain_domain, plain_problem, with_single_parents
from planners.pddl.types import common_type
from planners.pddl.values import (
    OBJECT,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    DerivedRule,
    Domain,
    Exists,
    Forall,
    Formula,
    Not,
    NumericEffect,
    Or,
    Plan,
    Problem,
    State,
    Timed,
    TimedLiteral,
    TypedName,
    When,
)

KEYWORDS = frozenset(
    """define domain problem object number int float real either and or not imply exists forall when
    increase decrease assign scale-up scale-down minimize maximize total-cost total-time preference always
    sometime within at-most-once sometime-after sometime-before always-within hold-during hold-after at-end
    is-violated max min sin cos tan asin acos atan sqrt exp abs pow log erf erfc sgn""".split()  # noqa: SIM905
)

Renaming = Mapping[str, str]


@dataclass(frozen=True)
class StrictTask:
    """`actions`, `objects` and `predicates` map our names to those in `domain` and `problem`."""

    domain: Domain
    problem: Problem
    actions: Renaming
    objects: Renaming
    predicates: Renaming

    def restored(self, plan: Plan) -> Plan:
        """A plan for the strict task, in our names."""
        ours = {new: old for names in (self.actions, self.objects) for old, new in names.items()}
        return tuple(
            replace(step, action=ours[step.action], args=tuple(ours[arg] for arg in step.args))
            for step in plan
        )


def strict_task(domain: Domain, problem: Problem) -> StrictTask:
    # A task may declare `total-cost`. Under another name, no action would add to it.
    functions = {name: own for name, own in domain.functions.items() if name != TOTAL_COST.predicate}
    domain = replace(domain, functions=functions)
    domain, problem = with_single_parents(domain, problem)
    problem = plain_problem(problem, domain)
    domain = _with_fitting_predicates(plain_domain(domain), problem)
    rename = _Renaming(domain, problem)
    strict_domain = replace(
        domain,
        name=_legal(domain.name, KEYWORDS),
        types={rename.types[name]: rename.types[parent] for name, parent in domain.types.items()},
        constants=rename.declared(domain.constants),
        predicates=rename.signatures(domain.predicates),
        actions={rename.actions[name]: rename.action(action) for name, action in domain.actions.items()},
        functions=rename.signatures(domain.functions),
        derived=tuple(map(rename.rule, domain.derived)),
    )
    values = {rename.atom(term, {}): value for term, value in problem.init.values.items()}
    strict_problem = replace(
        problem,
        name=_legal(problem.name, KEYWORDS),
        objects=rename.declared(problem.objects),
        init=State(frozenset(rename.atom(fact, {}) for fact in problem.init), values),
        goal=rename.formula(problem.goal, {}),
        metric=problem.metric
        and replace(
            problem.metric,
            expression=map_terms(problem.metric.expression, lambda term: rename.atom(term, {})),
        ),
        timed_literals=tuple(
            TimedLiteral(each.time, rename.formula(each.effect, {})) for each in problem.timed_literals
        ),
    )
    return StrictTask(strict_domain, strict_problem, rename.actions, rename.objects, rename.predicates)


class _Renaming:
    def __init__(self, domain: Domain, problem: Problem) -> None:
        self._taken = set(KEYWORDS)
        # Plans show objects and actions, so those have the first claim to their names.
        self.objects = self._claim({**domain.constants, **problem.objects})
        self.actions = self._claim(domain.actions)
        self.predicates = self._claim({**domain.predicates, **domain.functions})
        self.types = {OBJECT: OBJECT, **self._claim(domain.types)}

    def _claim(self, names: Iterable[str]) -> dict[str, str]:
        claimed = {}
        for name in names:
            claimed[name] = _legal(name, self._taken)
            self._taken.add(claimed[name])
        return claimed

    def declared(self, objects: Renaming) -> dict[str, str]:
        return {self.objects[name]: self.types[own] for name, own in objects.items()}

    def variables(self, variables: Variables, outer: Renaming) -> tuple[Variables, Renaming]:
        """The renamed variables, none of which shadows an outer one, and the names that hold inside."""
        # A shadowed variable goes out of sight, but its new name stays taken.
        inner = {**outer, **{f"taken {new}": new for new in outer.values()}}
        for old in variables:
            inner[old.name] = "?" + _legal(old.name[1:], {name[1:] for name in inner.values()})
        return tuple(TypedName(inner[old.name], self.types[old.type]) for old in variables), inner

    def signatures(self, declared: Mapping[str, Variables]) -> dict[str, Variables]:
        return {self.predicates[name]: self.variables(own, {})[0] for name, own in declared.items()}

    def atom(self, atom: Atom, variables: Renaming) -> Atom:
        args = tuple(variables.get(arg) or self.objects[arg] for arg in atom.args)
        return Atom(self.predicates.get(atom.predicate, atom.predicate), args)

    def formula(self, formula: Formula, variables: Renaming) -> Formula:
        match formula:
            case Atom():
                return self.atom(formula, variables)
            case Comparison() | NumericEffect():
                return map_functions(formula, lambda term: self.atom(term, variables))
            case Exists(bound, body) | Forall(bound, body):
                renamed, inner = self.variables(bound, variables)
                return type(formula)(renamed, self.formula(body, inner))
            case Or((only,)):
                return self.formula(only, variables)
            case Or(()):
                return Not(And())
        return map_children(formula, lambda child: self.formula(child, variables))

    def action(self, action: Action) -> Action:
        parameters, variables = self.variables(action.parameters, {})
        return Action(
            self.actions[action.name],
            parameters,
            self.formula(action.precondition, variables),
            And(tuple(_simple_effects(self.formula(action.effect, variables), ()))),
            self.atom(action.cost, variables) if isinstance(action.cost, Atom) else action.cost,
            action.duration and self.formula(action.duration, variables),
        )

    def rule(self, rule: DerivedRule) -> DerivedRule:
        parameters, variables = self.variables(rule.parameters, {})
        return DerivedRule(
            self.predicates[rule.predicate], parameters, self.formula(rule.condition, variables)
        )


def _simple_effects(effect: Formula, conditions: tuple[Formula, ...]) -> Iterator[Formula]:
    """The same effects with every `when` pushed down to a single literal."""
    for part in conjuncts(effect):
        if isinstance(part, When):
            yield from _simple_effects(part.body, (*conditions, part.condition))
        elif isinstance(part, Timed) and not conditions:
            yield from (Timed(part.time, simple) for simple in _simple_effects(part.body, ()))
        elif isinstance(part, Forall):
            yield from (Forall(part.variables, simple) for simple in _simple_effects(part.body, conditions))
        else:
            yield When(conjoin(conditions), part) if conditions else part


def _legal(name: str, taken: Collection[str]) -> str:
    lettered = name if name[0].isalpha() else f"n{name}"
    return fresh_name(lettered, taken) if lettered in taken else lettered


def _with_fitting_predicates(domain: Domain, problem: Problem) -> Domain:
    """Widen each declaration to the arguments that it is used with, which changes no plan."""
    predicates = dict(domain.predicates)

    def fit(formula: Formula, scope: Renaming) -> None:
        if isinstance(formula, Exists | Forall):
            scope = {**scope, **{variable.name: variable.type for variable in formula.variables}}
        if isinstance(formula, Atom) and formula.predicate in predicates:
            predicates[formula.predicate] = tuple(
                TypedName(parameter.name, common_type(domain, parameter.type, scope[arg]))
                for parameter, arg in zip(predicates[formula.predicate], formula.args, strict=True)
            )
        for child in children(formula):
            fit(child, scope)

    for action in domain.actions.values():
        fit(Forall(action.parameters, action.precondition), domain.constants)
        fit(Forall(action.parameters, action.effect), domain.constants)
    for rule in domain.derived:
        fit(Forall(rule.parameters, And((rule.head, rule.condition))), domain.constants)
    objects = {**domain.constants, **problem.objects}
    for formula in (problem.goal, *problem.init, *(each.effect for each in problem.timed_literals)):
        fit(formula, objects)
    return replace(domain, predicates=predicates)
