"""Seeded changes of wording, so that the encoder cannot get by on remembering names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from planners.pddl.literals import Literal, Role, literals_of
from planners.pddl.values import Action, Atom
from schema_forge.scoring.stems import words_of
from schema_forge.task.values import Task

_SENTENCES = {
    Role.NEEDS: (
        "It requires that {}.",
        "This is only possible when {}.",
        "This can be done provided that {}.",
        "Before it starts, make sure that {}.",
        "The action is used when {}.",
        "It happens if {}.",
        "Precondition: {}.",
    ),
    Role.ADDS: (
        "Afterwards {}.",
        "As a result, {}.",
        "Once it is done, {}.",
        "The effect is that {}.",
        "Now {}.",
        "After the action, {}.",
        "Effect: {}.",
    ),
}
_DENIALS = {
    Role.FORBIDS: ("This cannot be done if {}.", "It works unless {}.", "It is not allowed while {}."),
    Role.DELETES: ("It is then no longer true that {}.", "It stops being the case that {}."),
}
_PARAPHRASES = (
    ("must", "has to", "needs to", "should"),
    ("needs", "requires", "takes"),
    ("afterwards", "then", "after this", "as a result"),
    ("no longer", "not any more", "now not"),
    ("becomes", "is now", "ends up"),
    ("provided that", "if", "as long as", "when", "once"),
    ("free", "available", "unoccupied", "vacant"),
    ("used up", "consumed", "spent", "gone"),
    ("another", "a different"),
    ("holds", "carries", "has"),
    ("takes", "picks up", "grabs", "gets"),
    ("puts", "places", "sets"),
    ("goes", "moves", "travels"),
    ("next", "adjacent", "neighbouring", "connected"),
)
_OPENINGS = (
    "This action is about the following.",
    "Imagine that you are in charge here.",
    "This is one of the basic steps of the task.",
    "Think of it as a scene from everyday life!",
    "This action enables the agent to make progress towards the goal.",
    "Here is how it works, for example.",
)
_VERB = re.compile(r"\b(is|are|has|have|can)\b")


def paraphrase(description: str, rng: Random) -> str:
    """Other words, perhaps a sentence less or an idle one more, perhaps in another order."""
    for phrases in _PARAPHRASES:
        if rng.random() < 0.3:
            description = re.sub(rf"\b(?:{'|'.join(phrases)})\b", rng.choice(phrases), description)
    sentences = re.split(r"(?<=[.!]) ", description)
    if rng.random() < 0.15:
        rng.shuffle(sentences)
    if len(sentences) > 1 and rng.random() < 0.15:
        sentences.pop(rng.randrange(len(sentences)))
    if rng.random() < 0.1:
        sentences.insert(0, rng.choice(_OPENINGS))
    return " ".join(sentences)


def retell(tasks: Sequence[Task], schema: Action, rng: Random) -> str:
    """A longer description: some background, the wordings of the tasks, and most of the literals in words."""
    wordings = [task.actions[schema.name] for task in tasks if rng.random() < 0.6]
    background = [text for text in (tasks[0].description, rng.choice(_OPENINGS)) if rng.random() < 0.3]
    told = [literal for literal in sorted(literals_of(schema)) if rng.random() < 0.8]
    rng.shuffle(told)
    sides = [[each for each in told if each.role.is_condition is side] for side in (True, False)]
    spelt = [
        sentence_for(tasks[0], side, rng) for side in sides if side and (not wordings or rng.random() < 0.6)
    ]
    return " ".join([*background, *wordings, *spelt])


def sentence_for(task: Task, literals: Sequence[Literal], rng: Random) -> str:
    """One sentence that states these conditions, or these effects."""
    role = literals[0].role
    if len(literals) == 1 and not role.is_positive and rng.random() < 0.3:
        return rng.choice(_DENIALS[role]).format(_meaning(task, literals[0].atom))
    *first, last = (_clause(task, literal, rng) for literal in literals)
    listed = f"{', '.join(first)} and {last}" if first else last
    return rng.choice(_SENTENCES[role if role.is_positive else role.opposite]).format(listed)


def reword_predicates(task: Task, rng: Random) -> Task:
    """Users leave meanings out, and then a predicate's name is all that there is."""
    share_kept = rng.choices([1.0, 0.6, 0.0], [7, 2, 1])[0]
    return replace(
        task, meanings={name: text for name, text in task.meanings.items() if rng.random() < share_kept}
    )


def word_renamer(own: Sequence[str], others: Sequence[str], rng: Random) -> Callable[[str], str]:
    """Replaces some of a domain's own words with those of other domains, in the same way in every text."""
    share = rng.choice([0.0, 0.3, 0.6])
    renamed = {word: rng.choice(others) for word in own if others and rng.random() < share}
    if not renamed:
        return str
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, renamed))})(?=s?\b)")
    return lambda text: pattern.sub(lambda found: renamed[found[1]], text.lower())


def _meaning(task: Task, atom: Atom) -> str:
    return task.meanings.get(atom.predicate, "").removeprefix("True if ") or " ".join(
        words_of(atom.predicate)
    )


def _clause(task: Task, literal: Literal, rng: Random) -> str:
    meaning = _meaning(task, literal.atom)
    if literal.role.is_positive:
        return meaning
    denial = "no longer" if literal.role is Role.DELETES and rng.random() < 0.7 else "not"
    denied, verbs = _VERB.subn(rf"\1 {denial}", meaning, count=1)
    return denied if verbs else f"it is {denial} so that {meaning}"
