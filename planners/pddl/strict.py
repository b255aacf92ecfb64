"""A task as the strictest parsers want it: no name serves twice, none is a keyword, and all types fit.

Tarski and unified-planning refuse much that is legal PDDL. Only the names that they would refuse change.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from planners.pddl.formulas import children, fresh_name, is_variable, map_children
from planners.pddl.types import common_type
from planners.pddl.unions import Variables, plain_formula, without_unions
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
    Step,
    TypedName,
)

KEYWORDS = frozenset(
    """define domain problem object number int integer real natural either and or not imply exists forall when
    increase decrease assign scale-up scale-down minimize maximize total-cost total-time preference always
    sometime within at-most-once sometime-after sometime-before always-within hold-during hold-after
    is-violated""".split()  # noqa: SIM905
)

Names = Mapping[str, str]


@dataclass(frozen=True)
class StrictTask:
    """`actions`, `objects` and `predicates` map our names to those in `domain` and `problem`."""

    domain: Domain
    problem: Problem
    actions: Names
    objects: Names
    predicates: Names

    def restored(self, plan: Plan) -> Plan:
        """A plan for the strict task, in our names."""
        ours = {new: old for names in (self.actions, self.objects) for old, new in names.items()}
        return tuple(Step(ours[step.action], tuple(ours[arg] for arg in step.args)) for step in plan)


def strict_task(domain: Domain, problem: Problem) -> StrictTask:
    problem = replace(problem, goal=plain_formula(problem.goal, domain))
    domain = _with_fitting_predicates(without_unions(domain), problem)
    rename = _Renaming(domain, problem)
    strict_domain = Domain(
        _legal(domain.name, KEYWORDS),
        {rename.types[name]: rename.types[parent] for name, parent in domain.types.items()},
        rename.declared(domain.constants),
        rename.signatures(domain.predicates),
        {rename.actions[name]: rename.action(action) for name, action in domain.actions.items()},
        rename.signatures(domain.functions),
    )
    strict_problem = Problem(
        _legal(problem.name, KEYWORDS),
        rename.declared(problem.objects),
        frozenset(map(rename.atom, problem.init)),
        rename.formula(problem.goal),
        {rename.atom(term): value for term, value in problem.costs.items()},
        problem.minimises_cost,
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

    def declared(self, objects: Names) -> dict[str, str]:
        return {self.objects[name]: self.types[own] for name, own in objects.items()}

    def variables(self, variables: Variables) -> Variables:
        return tuple(TypedName(_variable(old.name), self.types[old.type]) for old in variables)

    def signatures(self, declared: Mapping[str, Variables]) -> dict[str, Variables]:
        return {self.predicates[name]: self.variables(parameters) for name, parameters in declared.items()}

    def atom(self, atom: Atom) -> Atom:
        args = tuple(_variable(arg) if is_variable(arg) else self.objects[arg] for arg in atom.args)
        return Atom(self.predicates.get(atom.predicate, atom.predicate), args)

    def formula(self, formula: Formula) -> Formula:
        if isinstance(formula, Atom):
            return self.atom(formula)
        if isinstance(formula, Exists | Forall):
            return type(formula)(self.variables(formula.variables), self.formula(formula.body))
        return map_children(formula, self.formula)

    def action(self, action: Action) -> Action:
        return Action(
            self.actions[action.name],
            self.variables(action.parameters),
            self.formula(action.precondition),
            self.formula(action.effect),
            self.atom(action.cost) if isinstance(action.cost, Atom) else action.cost,
        )


def _legal(name: str, taken: Iterable[str]) -> str:
    lettered = name if name[0].isalpha() else f"n{name}"
    return fresh_name(lettered, taken) if lettered in taken else lettered


def _variable(name: str) -> str:
    return name if name[1].isalpha() else f"?variable-{name[1:]}"


def _with_fitting_predicates(domain: Domain, problem: Problem) -> Domain:
    """Widen each declaration to the arguments that it is used with, which changes no plan."""
    predicates = dict(domain.predicates)

    def fit(formula: Formula, scope: Names) -> None:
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
    objects = {**domain.constants, **problem.objects}
    for formula in (problem.goal, *problem.init):
        fit(formula, objects)
    return replace(domain, predicates=predicates)
