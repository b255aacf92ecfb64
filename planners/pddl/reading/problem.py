"""A whole problem, checked against its domain."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from planners.pddl.expressions import terms_in
from planners.pddl.formulas import atoms, is_variable
from planners.pddl.lint import (
    Scope,
    atom_findings,
    demanded_types,
    derived_findings,
    formula_findings,
    metric_findings,
    type_findings,
)
from planners.pddl.mistakes import Kind
from planners.pddl.reading.bulk import NO_BULK, Bulk
from planners.pddl.reading.declarations import read_objects
from planners.pddl.reading.formulas import read_all, read_condition, read_untimed
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.numbers import is_number, read_metric, read_number, read_term
from planners.pddl.reading.sections import Definition, read_definition
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.values import (
    EQUALS,
    TOTAL_COST,
    And,
    Atom,
    Domain,
    Metric,
    Not,
    Number,
    NumericEffect,
    Problem,
    State,
    TimedLiteral,
)


def problem_from(nodes: Sequence[Node], domain: Domain, notes: Notes, bulk: Bulk = NO_BULK) -> Problem | None:
    """`bulk` is what was taken out of the text beforehand."""
    definition = read_definition(nodes, "problem", notes)
    if definition is None:
        return None
    for name in definition.items(":domain")[:1]:
        if isinstance(name, Word) and name.text != domain.name:
            notes.warn(
                name, "the domain has another name", f"write (:domain {domain.name})", Kind.DECLARATION
            )
    objects = _objects(definition, domain, notes) | bulk.objects
    entries = [entry for node in definition.items(":init") for entry in _entries(node)]
    notes.functions = domain.functions
    timed = [each for entry in entries if _is_timed(entry) for each in _timed_literals(entry, notes)]
    entries = [entry for entry in entries if not _is_timed(entry)]
    init, mentioned = _facts([entry for entry in entries if not _is_assignment(entry)], notes)
    assignments = [entry for entry in entries if isinstance(entry, Group) and _is_assignment(entry)]
    if not definition.items(":goal"):
        notes.error(definition.header, "the problem has no goal", "add (:goal (and ...))")
    goal = read_untimed(definition.items(":goal"), notes)
    stated = And((*mentioned, *(each.effect for each in timed), goal))
    scope = Scope({**domain.constants, **objects}, ":objects", demanded_types(stated, domain))
    notes.adopt(formula_findings(stated, scope, domain))
    notes.adopt(derived_findings([*init, *(atom for each in timed for atom in atoms(each.effect))], domain))
    state = State(bulk.facts | init, bulk.values | _values(assignments, scope, domain, notes))
    return Problem(
        definition.name, objects, state, goal, _metric(definition, state, scope, domain, notes), tuple(timed)
    )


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


def _is_timed(node: Node) -> TypeGuard[Group]:
    if not isinstance(node, Group) or node.head != "at" or len(node.items) != 3:
        return False
    return isinstance(node.items[2], Group) and is_number(node.items[1])


def _timed_literals(entry: Group, notes: Notes) -> Iterator[TimedLiteral]:
    time = read_number(entry.items[1], notes) or 0
    if time < 0:
        notes.error(entry, "time starts at 0", "use a later time")
    for node in _entries(entry.items[2]):
        if isinstance(node, Group) and _is_assignment(node):
            if assigned := _assignment(node, notes):
                yield TimedLiteral(time, NumericEffect("assign", *assigned))
        else:
            true, mentioned = _facts([node], notes)
            yield from (TimedLiteral(time, atom if atom in true else Not(atom)) for atom in mentioned)


def _assignment(assignment: Group, notes: Notes) -> tuple[Atom, Number] | None:
    _, term, amount = assignment.items
    if isinstance(term, Word) and term.text not in (*notes.functions, TOTAL_COST.predicate):
        notes.error(assignment, "= in :init gives a function its value", "write (= (FUNCTION ...) NUMBER)")
        return None
    atom, value = read_term(term, notes), read_number(amount, notes)
    return None if atom is None or value is None else (atom, value)


def _values(assignments: Sequence[Group], scope: Scope, domain: Domain, notes: Notes) -> dict[Atom, Number]:
    values: dict[Atom, Number] = {}
    for assignment in assignments:
        if assigned := _assignment(assignment, notes):
            atom, value = assigned
            notes.adopt(atom_findings(atom, scope, domain, is_function=True))
            if values.setdefault(atom, value) != value:
                notes.error(
                    assignment, f"{atom} already has the value {values[atom]}", "remove one of the two"
                )
    if values.get(TOTAL_COST) == 0:
        del values[TOTAL_COST]
    return values


def _metric(definition: Definition, init: State, scope: Scope, domain: Domain, notes: Notes) -> Metric | None:
    sections = [section for section in definition.groups(":metric") if section.items[1:]]
    for second in sections[1:]:
        notes.error(second, "a problem has one metric", "remove one, or minimize a weighted sum")
    metric = read_metric(sections[0], notes) if sections else None
    if metric:
        notes.adopt(metric_findings(metric.expression, scope, domain))
        for term in terms_in(metric.expression):
            if term.predicate in domain.functions and term not in init.values:
                message = f"{term} has no value at first, so the metric counts it as 0 until it has one"
                notes.warn(notes.node_of(term), message, f"add (= {term} 0) to :init", Kind.DECLARATION)
    return metric
