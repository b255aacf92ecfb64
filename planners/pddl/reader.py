"""Reading PDDL as people and models write it.

`parse_*` and `read_*` raise one `InputError` that names every error. `inspect_*` raise nothing: they return
the errors and the warnings, beside as much of the value as could be read.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from planners.files import read_text
from planners.pddl.excerpts import excerpt
from planners.pddl.lint import Scope, metric_findings
from planners.pddl.mistakes import Kind, Mistake, Source, raise_errors
from planners.pddl.reading.actions import read_action
from planners.pddl.reading.bulk import NO_BULK, Bulk, take_bulk
from planners.pddl.reading.declarations import Signature, read_signature
from planners.pddl.reading.derived import read_rule
from planners.pddl.reading.domain import domain_from
from planners.pddl.reading.features import refusal
from planners.pddl.reading.formulas import read_all, read_condition, read_effect
from planners.pddl.reading.notes import Notes, TooManyMistakes
from planners.pddl.reading.numbers import read_expression
from planners.pddl.reading.problem import problem_from
from planners.pddl.syntax import ACTION_SECTIONS, MAX_MISTAKES, Group, Node, parse_tree
from planners.pddl.values import Action, And, DerivedRule, Domain, Expression, Problem

Value = TypeVar("Value")

BULK_CHARACTERS = 10_000


@dataclass(frozen=True)
class Parsed(Generic[Value]):
    """`value` is None where nothing could be read, and lacks the faulty parts where there are errors."""

    value: Value | None
    mistakes: Sequence[Mistake]

    def or_raise(self, source: Source = None) -> Value:
        raise_errors(self.mistakes, source)
        assert self.value is not None, "a reader that returns nothing notes why"
        return self.value


def inspect_domain(text: str) -> Parsed[Domain]:
    return _inspect_definition(text, "domain", domain_from)


def inspect_problem(text: str, domain: Domain) -> Parsed[Problem]:
    def read(rest: str, bulk: Bulk) -> Parsed[Problem]:
        return _inspect_definition(
            rest, "problem", lambda nodes, notes: problem_from(nodes, domain, notes, bulk)
        )

    if len(text) >= BULK_CHARACTERS and (taken := take_bulk(text, domain)):
        quick = read(taken[1], taken[0])
        # The fix for an error depends on how the whole problem uses a name.
        if all(each.is_warning and each.kind is not Kind.WIDE_TYPE for each in quick.mistakes):
            return quick
    return read(text, NO_BULK)


def parse_domain(text: str, source: Source = None) -> Domain:
    return inspect_domain(text).or_raise(source)


def parse_problem(text: str, domain: Domain, source: Source = None) -> Problem:
    return inspect_problem(text, domain).or_raise(source)


def read_domain(path: Path | str) -> Domain:
    return parse_domain(read_text(path), path)


def read_problem(path: Path | str, domain: Domain) -> Problem:
    return parse_problem(read_text(path), domain, path)


def parse_action(text: str) -> Action:
    """One action, plain or durative, for its syntax alone: `lint.action_mistakes` checks its names."""

    def read(nodes: Sequence[Node], notes: Notes) -> Action | None:
        if len(nodes) == 1 and isinstance(nodes[0], Group) and nodes[0].head in ACTION_SECTIONS:
            return read_action(nodes[0], notes)
        notes.add(Mistake(Kind.SYNTAX, "expected one action and nothing else", "write (:action NAME ...)"))
        return None

    return _inspect(text, read).or_raise()


def parse_derived(text: str) -> DerivedRule:
    """One `(:derived ...)`, for its syntax alone: `lint.rule_mistakes` checks its names."""

    def read(nodes: Sequence[Node], notes: Notes) -> DerivedRule | None:
        if len(nodes) == 1 and isinstance(nodes[0], Group) and nodes[0].head == ":derived":
            return read_rule(nodes[0], notes)
        notes.add(
            Mistake(Kind.SYNTAX, "expected one rule and nothing else", "write (:derived (NAME ...) ...)")
        )
        return None

    return _inspect(text, read).or_raise()


def parse_expression(text: str, domain: Domain | None = None) -> Expression:
    """A numeric expression. With a domain, it is checked as a metric's, over that domain's constants."""

    def read(nodes: Sequence[Node], notes: Notes) -> Expression | None:
        if len(nodes) != 1:
            notes.add(
                Mistake(Kind.SYNTAX, "expected one expression", "write it like (+ (total-cost) (fuel))")
            )
            return None
        expression = read_expression(nodes[0], notes)
        if domain and expression is not None:
            notes.adopt(metric_findings(expression, Scope(domain.constants, ":constants"), domain))
        return expression

    return _inspect(text, read).or_raise()


def parse_formula(text: str, effect: bool = False) -> And:
    """The conjunction of the conditions, or the effects, in the text."""
    read = read_effect if effect else read_condition
    return _inspect(text, lambda nodes, notes: read_all(nodes, notes, read)).or_raise()


def parse_signature(text: str) -> Signature:
    """The name and the parameters of a declaration like `(on ?x ?y - block)`, brackets optional."""

    def read(nodes: Sequence[Node], notes: Notes) -> Signature | None:
        is_bracketed = len(nodes) == 1 and isinstance(nodes[0], Group)
        return read_signature(nodes[0] if is_bracketed else Group(list(nodes), 1, 1), notes)

    return _inspect(text, read).or_raise()


def _inspect_definition(
    text: str, kind: str, read: Callable[[Sequence[Node], Notes], Value | None]
) -> Parsed[Value]:
    definition, around = excerpt(text, kind)
    reading = _inspect(definition, read)
    return Parsed(reading.value, [*around, *reading.mistakes])


def _inspect(text: str, read: Callable[[Sequence[Node], Notes], Value | None]) -> Parsed[Value]:
    nodes, bracket_mistakes = parse_tree(text)
    if bracket_mistakes and not nodes:
        return Parsed(None, bracket_mistakes)
    notes = Notes()
    try:
        value, last = read(nodes, notes), []
    except TooManyMistakes:
        value, last = (
            None,
            [Mistake(Kind.SYNTAX, f"reading stopped at {MAX_MISTAKES} errors", "fix these first")],
        )
    mistakes = list(dict.fromkeys((*bracket_mistakes, *notes.mistakes)))
    if notes.refused:
        # An action only seems to be of no use when its refused parts are left out.
        mistakes = [
            refusal(notes.refused),
            *(each for each in mistakes if each.kind is not Kind.NO_USE),
        ]
    return Parsed(value, sorted(mistakes, key=lambda mistake: mistake.line or 0) + last)
