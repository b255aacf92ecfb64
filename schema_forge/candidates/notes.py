"""The notes that follow the schemas in a reply: what became of each sentence, and what the model suspects."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from planners.errors import InputError
from planners.pddl.formulas import conjuncts
from planners.pddl.lint import action_mistakes
from planners.pddl.reader import parse_formula
from planners.pddl.values import Action, Exists, Formula
from schema_forge.candidates.repair import repair_schema
from schema_forge.candidates.spelling import nearest_name
from schema_forge.llm.thinking import without_thinking
from schema_forge.task.values import Task

MAX_RANGE = 10_000
MAX_SUSPICIONS = 10

_LEAD = r"^[ \t>*`|-]*+"
_SENTENCE = re.compile(rf"{_LEAD}\[?S(\d{{1,5}})(?: ?[-\u2013] ?S?(\d{{1,5}}))?\]?[*`]*+:(.*)$", re.MULTILINE)
_SUSPICION = re.compile(rf"{_LEAD}maybe ([\w-]+)[*`]*+:[ *`]*+(\(.*)$", re.MULTILINE | re.IGNORECASE)
_IMPOSSIBLE = re.compile(rf"{_LEAD}impossible[*`]*+:(.*)$", re.MULTILINE | re.IGNORECASE)
_MISSING = re.compile(r"\b(?:missing|not modell?ed)\b[ *`]*+(?::|$)", re.IGNORECASE)
_WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True, slots=True)
class SentenceNote:
    """`rules` are pairs of an action and a predicate or function. With none, the sentence states no rule."""

    rules: tuple[tuple[str, str], ...] = ()
    missing: str | None = None


@dataclass(frozen=True)
class Notes:
    """`sentences` go by number, and `suspicions` are the texts of preconditions, by action.

    `impossible` names the problems that the model expects to have no plan.
    """

    sentences: Mapping[int, SentenceNote] = field(default_factory=dict)
    suspicions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    impossible: frozenset[str] = frozenset()

    def suspicions_of(self, schema: Action, task: Task) -> tuple[Formula, ...]:
        """Those that are well formed. A variable that is no parameter stands for some object."""
        found: list[Formula] = []
        for text in self.suspicions.get(schema.name, ())[:MAX_SUSPICIONS]:
            with suppress(InputError):
                mended, _ = repair_schema(replace(schema, precondition=parse_formula(text)), task)
                others = mended.parameters[len(schema.parameters) :]
                if all(each.is_warning for each in action_mistakes(mended, task.vocabulary)):
                    found += (
                        [Exists(others, mended.precondition)] if others else conjuncts(mended.precondition)
                    )
        return tuple(dict.fromkeys(found))


def read_notes(text: str, task: Task) -> Notes:
    """Where a sentence has two lines, the later counts."""
    text = without_thinking(text)
    sentences: dict[int, SentenceNote] = {}
    for first, last, body in _SENTENCE.findall(text):
        numbers = range(int(first), int(last or first) + 1)[:MAX_RANGE]
        sentences |= dict.fromkeys(numbers, _sentence_note(body, task))
    suspicions: dict[str, tuple[str, ...]] = {}
    for name, formula in _SUSPICION.findall(text):
        if action := nearest_name(name, task.actions):
            suspicions[action] = (*suspicions.get(action, ()), formula[: formula.rfind(")") + 1])
    return Notes(sentences, suspicions, frozenset(_WORD.findall(" ".join(_IMPOSSIBLE.findall(text)).lower())))


def without_notes(text: str) -> str:
    """So that their formulas are not taken for parts of a schema."""
    for pattern in (_SENTENCE, _SUSPICION, _IMPOSSIBLE):
        text = pattern.sub("", text)
    return text


def _sentence_note(body: str, task: Task) -> SentenceNote:
    modelled, *missing = _MISSING.split(body, maxsplit=1)
    rules = []
    for clause in modelled.lower().split(";"):
        owners, _, names = clause.partition(":")
        actions = [
            name
            for word in _WORD.findall(owners)
            if (name := nearest_name(word, [*task.actions, *task.derived]))
        ]
        known = [
            name
            for name in _WORD.findall(names)
            if name in {**task.vocabulary.predicates, **task.vocabulary.functions}
        ]
        rules += [(action, name) for action in actions for name in known]
    return SentenceNote(tuple(dict.fromkeys(rules)), missing[0].strip(" `*") if missing else None)
