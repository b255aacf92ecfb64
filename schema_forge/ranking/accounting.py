"""Ties each of the user's sentences to the rules that express it, or says why none does."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from planners.pddl.values import Domain
from schema_forge.candidates.notes import SentenceNote
from schema_forge.result.values import Study
from schema_forge.scoring.coverage import (
    is_background,
    match_sentences,
    needs_numbers,
    rules_of,
    unmet_quantities,
)
from schema_forge.settings import Settings
from schema_forge.task.sentences import Sentence, sentences_of
from schema_forge.task.values import SentenceAccount, Task

if TYPE_CHECKING:
    from schema_forge.scoring.encoder import Encoder


def account(studied: Study, domain: Domain, settings: Settings) -> tuple[SentenceAccount, ...]:
    """The replies' notes are checked against the domain. Where there are none, the words must tell."""
    task, sentences = studied.task, _users_sentences(studied.task)
    notes = {
        each: [own.sentences[each.number] for own in studied.library.notes if each.number in own.sentences]
        for each in sentences
    }
    if not sentences:
        return task.gaps
    unmet = unmet_quantities(task, domain, sentences)
    matched = match_sentences(
        encoder_of(settings), task, domain, [each for each in sentences if not notes[each]]
    )
    rules = set(rules_of(domain))
    return task.gaps + tuple(
        _from_notes(each, notes[each], rules, unmet.get(each))
        if notes[each]
        else _from_words(each, matched[each], unmet.get(each))
        for each in sentences
    )


def encoder_of(settings: Settings) -> "Encoder | None":
    """A scorer of the user's own cannot embed a sentence, so the shipped encoder then does."""
    if not settings.uses("encoder"):
        return None
    from schema_forge.scoring.encoder import Encoder, load_encoder

    return settings.scorer if isinstance(settings.scorer, Encoder) else load_encoder()


def _users_sentences(task: Task) -> list[Sentence]:
    """A finished domain is taken at its word, and a model wrote the descriptions in a story's draft."""
    if task.kept.keys() == task.actions.keys():
        return []
    is_story = task.drafted and task.description and task.description in task.context
    return [each for each in sentences_of(task) if each.in_context or not is_story]


def _from_notes(
    sentence: Sentence, notes: Sequence[SentenceNote], present: set[tuple[str, str]], unmet: str | None
) -> SentenceAccount:
    claimed = dict.fromkeys(rule for note in notes for rule in note.rules)
    rules = tuple(rule for rule in claimed if rule in present)
    gaps = [note.missing for note in notes if note.missing is not None]
    if 2 * len(gaps) >= len(notes):
        return SentenceAccount(sentence.text, rules, gaps[0] or "the vocabulary cannot express it", True)
    if claimed and not rules:
        return SentenceAccount(
            sentence.text, (), "the rules that the replies gave for it are not in the domain", True
        )
    is_excused = rules and not needs_numbers(sentence.text)
    return SentenceAccount(
        sentence.text, rules, None if is_excused else unmet, bool(unmet and not is_excused)
    )


def _from_words(sentence: Sentence, rules: Iterable[tuple[str, str]], unmet: str | None) -> SentenceAccount:
    if unmet or rules or is_background(sentence):
        return SentenceAccount(sentence.text, tuple(rules), unmet, bool(unmet))
    return SentenceAccount(sentence.text, (), "no rule seems to express it")
