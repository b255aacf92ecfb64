"""A whole problem, checked against its domain."""

from collections.abc import Sequence

from planners.pddl.formulas import is_variable
from planners.pddl.lint import Scope, atom_findings, demanded_types, formula_findings, type_findings
from planners.pddl.mistakes import Kind
from planners.pddl.reading import features
from planners.pddl.reading.actions import read_number
from planners.pddl.reading.declarations import read_objects
from planners.pddl.reading.formulas import is_total_cost, read_all, read_atom, read_condition
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.sections import Definition, read_definition
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.values import EQUALS, And, Atom, Domain, Not, Problem, State


def problem_from(nodes: Sequence[Node], domain: Domain, notes: Notes) -> Problem | None:
    definition = read_definition(nodes, "problem", notes)
    if definition is None:
        return None
    for name in definition.items(":domain")[:1]:
        if isinstance(name, Word) and name.text != domain.name:
            notes.warn(
                name, "the domain has another name", f"write (:domain {domain.name})", Kind.DECLARATION
            )
    objects = _objects(definition, domain, notes)
    entries = [entry for node in definition.items(":init") for entry in _entries(node)]
    init, mentioned = _facts([entry for entry in entries if not _is_assignment(entry)], notes)
    assignments = [entry for entry in entries if isinstance(entry, Group) and _is_assignment(entry)]
    if not definition.items(":goal"):
        notes.error(definition.header, "the problem has no goal", "add (:goal (and ...))")
    goal = read_all(definition.items(":goal"), notes, read_condition)
    stated = And((*mentioned, goal))
    scope = Scope({**domain.constants, **objects}, ":objects", demanded_types(stated, domain))
    notes.adopt(formula_findings(stated, scope, domain))
    costs = _costs(assignments, scope, domain, notes)
    return Problem(definition.name, objects, State(init, costs), goal, _minimises_cost(definition, notes))


def _objects(definition: Definition, domain: Domain, notes: Notes) -> dict[str, str]:
    declared = read_objects(definition, ":objects", domain.types, notes)
    notes.adopt(type_findings(declared, domain))
    for entry in declared:
        if entry.name in domain.constants:
            own = domain.constants[entry.name]
            report = notes.warn if own == entry.type else notes.error
            message = f"the domain already has this as a constant of the type {own}"
            report(notes.node_of(entry), message, "remove it from :objects", Kind.DECLARATION)
    return {entry.name: entry.type for entry in declared if entry.name not in domain.constants}


def _entries(node: Node) -> Sequence[Node]:
    return node.items[1:] if isinstance(node, Group) and node.head == "and" else [node]


def _is_assignment(node: Node) -> bool:
    return isinstance(node, Group) and node.head == EQUALS and len(node.items) == 3


def _facts(nodes: Sequence[Node], notes: Notes) -> tuple[frozenset[Atom], list[Atom]]:
    """The true facts, and each mention of a fact."""
    mentioned: list[Atom] = []
    facts: set[Atom] = set()
    denied: list[tuple[Atom, Node]] = []
    for node in nodes:
        for formula in read_all([node], notes, read_condition).parts:
            atom = formula.body if isinstance(formula, Not) else formula
            if not isinstance(atom, Atom) or atom.predicate == EQUALS or any(map(is_variable, atom.args)):
                notes.error(node, ":init holds only plain facts about objects", "list each fact that is true")
                continue
            mentioned.append(atom)
            if atom is formula:
                facts.add(atom)
            else:
                denied.append((atom, node))
    for atom, node in denied:
        if atom in facts:
            notes.error(node, ":init also says that this fact is true", "remove one of the two")
    return frozenset(facts), mentioned


def _costs(assignments: Sequence[Group], scope: Scope, domain: Domain, notes: Notes) -> dict[Atom, int]:
    costs: dict[Atom, int] = {}
    for assignment in assignments:
        _, term, amount = assignment.items
        if is_total_cost(term):
            continue
        if not isinstance(term, Group):
            notes.error(
                assignment, "= in :init gives a function its value", "write (= (FUNCTION ...) NUMBER)"
            )
        elif atom := read_atom(term, notes):
            notes.adopt(atom_findings(atom, scope, domain, is_function=True))
            value = read_number(amount, notes)
            if costs.setdefault(atom, value) != value:
                notes.error(
                    assignment, f"{atom} already has the value {costs[atom]}", "remove one of the two"
                )
    return costs


def _minimises_cost(definition: Definition, notes: Notes) -> bool:
    metric = definition.items(":metric")
    if len(metric) == 2 and str(metric[0]).lower() in ("minimize", "minimise") and is_total_cost(metric[1]):
        return True
    if metric:
        notes.refuse(definition.groups(":metric")[0], features.METRIC)
    return False
