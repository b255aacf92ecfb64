"""The rules of derived predicates."""

from collections.abc import Sequence

from planners.pddl.lint import action_findings
from planners.pddl.mistakes import Kind
from planners.pddl.reading.declarations import read_signature
from planners.pddl.reading.formulas import read_untimed
from planners.pddl.reading.notes import Notes
from planners.pddl.strata import NotStratified, strata_of
from planners.pddl.syntax import Group
from planners.pddl.values import Action, And, DerivedRule, Domain


def read_rule(group: Group, notes: Notes) -> DerivedRule | None:
    if len(group.items) != 3:
        fix = "write (:derived (PREDICATE ?x - type) CONDITION)"
        notes.error(group, "a rule has a predicate and one condition", fix)
        return None
    head = group.items[1]
    if (signature := read_signature(head, notes, may_repeat=False)) is None:
        return None
    return notes.place(DerivedRule(*signature, read_untimed(group.items[2:], notes)), head)


def read_rules(groups: Sequence[Group], vocabulary: Domain, notes: Notes) -> tuple[DerivedRule, ...]:
    rules = tuple(rule for group in groups if (rule := read_rule(group, notes)))
    for rule in rules:
        stated = And((notes.place(rule.head, notes.node_of(rule)), rule.condition))
        notes.adopt(action_findings(Action(rule.predicate, rule.parameters, stated), vocabulary))
    try:
        strata_of(rules)
    except NotStratified as cycle:
        first = next(rule for rule in rules if rule.predicate == cycle.predicate)
        notes.error(notes.node_of(first), str(cycle), "define it without that not", Kind.DECLARATION)
    return rules
