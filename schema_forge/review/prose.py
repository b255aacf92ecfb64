"""Finds the choices that are nearest to the user's words, with no language model."""

import re
from collections.abc import Sequence
from math import log
from typing import TYPE_CHECKING

from planners.pddl.formulas import atoms, function_terms
from planners.pddl.names import name_in_words
from planners.pddl.values import Atom
from schema_forge.review.values import CONTRARY, Choice
from schema_forge.scoring.stems import stems_of
from schema_forge.task.values import PlanAnswer, RuleAnswer, Task

if TYPE_CHECKING:
    from schema_forge.scoring.encoder import Encoder

STEM = 4
# Beside a shared word, which counts from 0 to 1 by its rarity: the likeness of the words to a predicate's
# meaning, each doubling of a choice's place in the list, and each word of a choice that was not said.
LIKENESS, LATER, UNSAID = 1.5, 0.03, 0.04
LEAST_LIKENESS = 0.3
ODD = 0.8
# A word such as "to" counts for this share of another.
FUNCTION_WORD = 0.3
NAMED_PREDICATE, BOTH_NEGATIVE, QUOTED = 1.0, 0.25, 1.5
_NEGATION = re.compile(r"(?i)\b(?:not?|never|cannot|without)\b|n't\b")
_FILLERS = frozenset(["the", "a", "an", "is", "it", "its", "not", "no", "does", "true", "that", "s"])


def words_in(text: str) -> set[str]:
    """Word stems, so that "holds" finds "holding"."""
    return {word[:STEM] for word in re.findall(r"[^\W_]+", text.lower())}


def search(
    task: Task, choices: Sequence[Choice], said: str, encoder: "Encoder | None" = None
) -> list[Choice]:
    """By inverse document frequency, and by the encoder. Among equals, the earlier choice stays first."""
    topics = [_topic(choice) for choice in choices]
    names = [each.predicate if each else "" for each in topics]
    texts = [
        f"{choice.words.removeprefix(CONTRARY)} {name}" for choice, name in zip(choices, names, strict=True)
    ]
    wanted, own = _tokens(said), list(map(_tokens, texts))
    counts = {word: sum(word in each for each in own) for word in wanted}
    rarity = {word: 1 - log(count) / log(2 * len(own)) for word, count in counts.items() if count}
    rarity |= {word: FUNCTION_WORD * each for word, each in rarity.items() if re.fullmatch(r"=\D+", word)}
    likeness = _likeness(task, sorted({*names} - {""}), said, encoder)
    named = {name for name in names if name and _plain(name) == _plain(said)}
    scores = {}
    for place, (words, name) in enumerate(zip(own, names, strict=True)):
        if words & wanted or likeness.get(name, 0) >= LEAST_LIKENESS:
            score = sum(rarity[word] for word in sorted(words & wanted)) + NAMED_PREDICATE * (name in named)
            score += LIKENESS * likeness.get(name, 0) - LATER * log(place + 1, 2)
            score += BOTH_NEGATIVE * all(_NEGATION.search(each) for each in (said, texts[place]))
            score += QUOTED * (
                len(wanted) > 1 and f" {_plain(said)} " in f" {_plain(texts[place])} ".replace(",", "")
            )
            scores[place] = score - UNSAID * len(words - wanted) - ODD * choices[place].is_odd
    return [choices[place] for place in sorted(scores, key=lambda place: -scores[place])]


def _tokens(text: str) -> set[str]:
    """The stems, and the words as they are: these tell `p1` from `p2`, and find a predicate called `at`."""
    words = re.findall(r"[^\W_]+", text.lower())
    whole = (f"={word}" for word in words if word not in _FILLERS and not (word.isalpha() and stems_of(word)))
    return {*stems_of(text), *whole}


def _plain(text: str) -> str:
    return name_in_words(text.lower()).strip("() ")


def _topic(choice: Choice) -> Atom | None:
    match choice.answer:
        case PlanAnswer(because=formula) | RuleAnswer(formula=formula) if formula is not None:
            return next(atoms(formula), None) or next(function_terms(formula), None)
    return None


def _likeness(task: Task, names: Sequence[str], said: str, encoder: "Encoder | None") -> dict[str, float]:
    if encoder is None or not names:
        return {}
    texts = (f"{name_in_words(name)}: {task.meanings.get(name, '')}" for name in names)
    query, *vectors = encoder.embed([said, *texts])
    return {name: float(query @ vector) for name, vector in zip(names, vectors, strict=True)}
