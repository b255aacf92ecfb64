"""The comment lines by which a generated domain carries its doubts, and the user's words, to a later run."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import astuple, replace
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from planners.errors import InputError
from planners.pddl.lint import action_mistakes, rule_mistakes
from planners.pddl.reader import parse_derived, parse_formula, parse_signature
from planners.pddl.values import Action, And, Domain
from planners.pddl.writer import write_derived, write_formula, write_variables
from schema_forge.task.values import Definition, SentenceAccount, Sources, StoredDoubts, StoredRule, Task

MARK = "schema-forge: "
EXPLANATION = """\
These actions were inferred, and may be wrong. `schema-forge run` reads the lines below, so that its plans
keep their doubts. Delete an action's line to vouch for that action yourself.
"""
# A stored probability stays clear of 0 and 1, whose log odds are infinite.
MARGIN = 1e-6
_LINE = re.compile(rf"\s*[;#]+ {MARK}(\{{.*)")

Count = Annotated[int, msgspec.Meta(ge=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
# A formula, whether the domain has it, its probability, and its support.
RuleRow = tuple[str, bool, Annotated[float, msgspec.Meta(gt=0, lt=1)], Share]


class _WordsLine(msgspec.Struct, tag="words", tag_field="line"):
    format: Literal[1]
    meanings: dict[str, str]
    actions: dict[str, str]
    not_modelled: tuple[SentenceAccount, ...] = ()


class _TaskLine(msgspec.Struct, tag="task", tag_field="line"):
    """What planning tomorrow's problem needs, and PDDL has no place for in a domain."""

    minimize: str = ""
    spellings: dict[str, str] = {}


class _ActionLine(msgspec.Struct, tag="action", tag_field="line"):
    action: str
    parameters: list[str]
    other_variables: str
    novelty: Annotated[float, msgspec.Meta(ge=0)]
    conditions: list[RuleRow]
    effects: list[RuleRow]
    sources: tuple[Count, Count, Count, Share] = (0, 0, 0, 0.0)


class _DerivedLine(msgspec.Struct, tag="derived", tag_field="line"):
    """The replies' definitions of one predicate, each with its probability. The first is the domain's."""

    definitions: Annotated[list[tuple[str, Share]], msgspec.Meta(min_length=1)]


_Line = _TaskLine | _WordsLine | _ActionLine | _DerivedLine


def doubt_comments(
    task: Task, schemas: Mapping[str, Action], doubts: Mapping[str, StoredDoubts], sign: str
) -> str:
    """The lines for the end of a file whose comments start with `sign`."""
    domain = task.vocabulary
    names = {*task.actions, *domain.types, *domain.constants, *domain.predicates, *domain.functions}
    spellings = {name: spelling for name, spelling in task.spellings.items() if name in names}
    records: list[msgspec.Struct] = (
        [_TaskLine(task.minimize, spellings)] if task.minimize or spellings else []
    )
    if doubts:
        records.append(_WordsLine(1, dict(task.meanings), dict(task.actions), task.gaps))
        records += [_action_line(schemas[action], own) for action, own in doubts.items()]
    for own in task.definitions.values():
        rows = [(" ".join(write_derived(each.rule).split()), round(each.probability, 6)) for each in own]
        records.append(_DerivedLine(rows))
    if not records:
        return ""
    # The standard encoder writes ASCII, so no text of the user's can end the comment.
    lines = (MARK + json.dumps(msgspec.to_builtins(record)) for record in records)
    explanation = EXPLANATION.splitlines() if doubts else []
    return "\n" + "".join(f"{sign} {line}\n" for line in (*explanation, *lines))


def without_doubt_comments(text: str) -> str:
    explanation = {f"; {line}" for line in EXPLANATION.splitlines()}
    return "\n".join(line for line in text.split("\n") if not (_LINE.fullmatch(line) or line in explanation))


def _action_line(schema: Action, doubts: StoredDoubts) -> _ActionLine:
    def rows(is_condition: bool) -> list[RuleRow]:
        return [
            (
                write_formula(rule.formula),
                rule.included,
                round(min(max(rule.probability, MARGIN), 1 - MARGIN), 6),
                round(rule.support, 3),
            )
            for rule in doubts.rules
            if rule.is_condition == is_condition
        ]

    names, others = [each.name for each in schema.parameters], write_variables(doubts.other_variables)
    return _ActionLine(
        schema.name, names, others, round(doubts.novelty, 6), rows(True), rows(False), astuple(doubts.sources)
    )


def with_stored_doubts(task: Task, text: str, path: Path) -> Task:
    """The task with what these lines of the text hold. An action with other parameters is the user's own."""
    for number, line in enumerate(text.split("\n"), 1):
        if found := _LINE.fullmatch(line):
            try:
                task = _with_line(task, msgspec.json.decode(found[1], type=_Line))
            except (msgspec.DecodeError, InputError) as error:
                cause = f"this line of stored doubts cannot be read ({error}); restore or delete it"
                raise InputError(cause, path, number) from None
    return task


def _with_line(task: Task, line: _Line) -> Task:
    if isinstance(line, _DerivedLine):
        return _with_definitions(task, line)
    if isinstance(line, _TaskLine):
        spellings = {**line.spellings, **task.spellings}
        return replace(task, minimize=task.minimize or line.minimize, spellings=spellings)
    if isinstance(line, _WordsLine):
        meanings = {name: task.meanings.get(name) or line.meanings.get(name, "") for name in task.meanings}
        actions = {name: text or line.actions.get(name, "") for name, text in task.actions.items()}
        return replace(task, meanings=meanings, actions=actions, gaps=line.not_modelled)
    schema = task.kept.get(line.action)
    if schema is None or {each.name for each in schema.parameters} != set(line.parameters):
        return task
    _, others = parse_signature(f"(variables {line.other_variables})")
    scope = Action(schema.name, (*schema.parameters, *others), duration=schema.duration)
    doubts = StoredDoubts(
        tuple(_rules(line, scope, task.vocabulary)), others, line.novelty, Sources(*line.sources)
    )
    return replace(task, doubts={**task.doubts, schema.name: doubts})


def _with_definitions(task: Task, line: _DerivedLine) -> Task:
    """A definition that the user has edited is their own."""
    stored = [Definition(parse_derived(text), probability) for text, probability in line.definitions]
    name = stored[0].rule.predicate
    if [rule for rule in task.vocabulary.derived if rule.predicate == name] != [stored[0].rule]:
        return task
    usable = (each for each in stored if all(m.is_warning for m in rule_mistakes(each.rule, task.vocabulary)))
    return replace(task, definitions={**task.definitions, name: tuple(usable)})


def _rules(line: _ActionLine, scope: Action, vocabulary: Domain) -> Iterator[StoredRule]:
    """Without those about a predicate or a type that the user has since removed."""
    for is_condition, rows in ((True, line.conditions), (False, line.effects)):
        for text, included, probability, support in rows:
            parts = parse_formula(text, effect=not is_condition).parts
            mistakes = action_mistakes(replace(scope, precondition=And(parts)), vocabulary)
            if len(parts) == 1 and all(each.is_warning for each in mistakes):
                yield StoredRule(parts[0], is_condition, included, probability, support)
