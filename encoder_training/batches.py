"""What one training step sees: a few actions of one domain, described, with right and wrong schemas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from encoder_training.augmentation import paraphrase, retell, reword_predicates, sentence_for, word_renamer
from encoder_training.corpus.loading import Entry
from encoder_training.mistakes import real_mistakes
from encoder_training.mutexes import find_mutexes
from encoder_training.negatives import Subject, damage, real_mistake
from planners.pddl.literals import Literal, Role, is_strips
from schema_forge.scoring.rendering import (
    Clauses,
    description_text,
    schema_clauses,
    unparsed_clauses,
)
from schema_forge.scoring.stems import words_of
from schema_forge.task.values import Task

ACTIONS = 3
SINGLE_FAULTS = 12
REAL_MISTAKES = 4
WORSE_FAULTS = 3
UNRELATED = 1000
EXTRA_LITERAL_SHARE = 0.3
WORLD_SHARE = 0.6


@dataclass(frozen=True)
class Batch:
    """`distances[d][s]` is the number of literals by which schema s misses description d's right schema."""

    descriptions: list[str]
    schemas: list[Clauses]
    distances: list[list[int]]


@dataclass(frozen=True)
class PreparedDomain:
    """A domain's wordings, and its schemas with the mutexes that negatives are made from."""

    tasks: tuple[Task, ...]
    subjects: tuple[Subject, ...]

    @property
    def nouns(self) -> list[str]:
        return sorted({word for name in self.tasks[0].vocabulary.types for word in words_of(name)})


Place = tuple[int, int]
"""The position of a domain, and of an action in it."""


def prepare_domain(entry: Entry) -> PreparedDomain:
    mutexes = find_mutexes(entry.domain, entry.tasks[0].problems)
    mistakes = real_mistakes(entry)
    subjects = tuple(
        Subject(schema, entry.domain, mutexes, mistakes[schema.name]) for schema in entry.schemas
    )
    return PreparedDomain(entry.tasks, subjects)


def draw_batch(
    domains: Sequence[PreparedDomain], lookalikes: Mapping[Place, Sequence[Place]], rng: Random
) -> Batch:
    """`lookalikes` names, for each action, the hard negatives that mining found."""
    places = list(lookalikes)
    first = rng.choice(places)
    domain = domains[first[0]]
    task = reword_predicates(domain.tasks[0], rng)

    descriptions, near_misses = [], []
    for subject in _choose_subjects(domain, first, lookalikes[first], rng):
        right, extra_text = _with_extra_literal(subject, domain.tasks[0], rng)
        # Nearest last, so that two schemas with the same clauses get the smaller distance.
        misses = sorted(_near_misses(subject, right, rng), key=right.distance, reverse=True)
        own = {schema_clauses(task, each.schema): right.distance(each) for each in (*misses, right)}
        for text in _describe(domain, subject, extra_text, rng):
            descriptions.append(text)
            near_misses.append(own)

    elsewhere = [place for place in lookalikes[first] if place[0] != first[0]]
    foreign = _foreign_schemas(domains, elsewhere, task, descriptions, rng)
    schemas = list(dict.fromkeys([*(schema for own in near_misses for schema in own), *foreign]))
    distances = [[own.get(schema, UNRELATED) for schema in schemas] for own in near_misses]
    nouns = [noun for place in rng.choices(places, k=3) for noun in domains[place[0]].nouns]
    rename = word_renamer(domain.nouns, nouns, rng)
    return Batch(list(map(rename, descriptions)), [tuple(map(rename, each)) for each in schemas], distances)


def _choose_subjects(
    domain: PreparedDomain, first: Place, lookalikes: Sequence[Place], rng: Random
) -> list[Subject]:
    """The first action, the sibling most like it, and others at random. No two are equivalent."""
    sibling = [action_at for domain_at, action_at in lookalikes if domain_at == first[0]][:1]
    others = rng.sample(range(len(domain.subjects)), len(domain.subjects))
    ordered = [domain.subjects[at] for at in (first[1], *sibling, *others)]
    chosen = {subject.key: subject for subject in ordered}
    return list(chosen.values())[:ACTIONS]


def _with_extra_literal(subject: Subject, task: Task, rng: Random) -> tuple[Subject, str]:
    """Sometimes adds a literal and a sentence that states it, so that memorising schemas does not pay."""
    mentioned = {literal.atom.predicate for literal in subject.literals}
    fresh = [atom for atom in subject.unused_atoms if atom.predicate not in mentioned]
    if not fresh or not is_strips(subject.schema) or rng.random() > EXTRA_LITERAL_SHARE:
        return subject, ""
    atom = rng.choice(fresh)
    roles = rng.choice([[Role.NEEDS], [Role.FORBIDS], [Role.ADDS], [Role.NEEDS, Role.DELETES]])
    if subject.is_mutex_with(atom, Role.NEEDS) or subject.is_mutex_with(atom, Role.ADDS):
        return subject, ""
    literals = [Literal(role, atom) for role in roles]
    return subject.edit(add=literals), " ".join(sentence_for(task, [each], rng) for each in literals)


def _describe(domain: PreparedDomain, subject: Subject, extra_text: str, rng: Random) -> list[str]:
    name = subject.schema.name
    written = [task.actions[name] for task in domain.tasks]
    if rng.random() < 0.5:
        written.append(retell(domain.tasks, subject.schema, rng))
    texts = []
    for text in written:
        text = f"{paraphrase(text, rng)} {extra_text}".strip()
        # The name is only a hint: it may be missing, or even suit another action better.
        label = rng.choices([name, "action", rng.choice(domain.subjects).schema.name], [7, 2, 1])[0]
        if not extra_text and rng.random() < 0.04:
            text = ""
        label = label if text else name
        told = replace(domain.tasks[0], actions={label: text})
        texts.append(description_text(told, label, with_world=rng.random() < WORLD_SHARE))
    return texts


def _near_misses(original: Subject, right: Subject, rng: Random) -> list[Subject]:
    """Some with one fault, and some with more, since real candidates are often all wrong."""
    extra = [literal for literal in right.literals if literal not in original.literals]
    misses = [original, right.edit(extra, [Literal(extra[0].role.opposite, extra[0].atom)])] if extra else []
    real = range(min(REAL_MISTAKES, len(right.mistakes)))
    misses += filter(None, (damage(right, rng, kind=real_mistake) for _ in real))
    misses += filter(None, (damage(right, rng) for _ in range(SINGLE_FAULTS - len(misses))))
    starts = rng.choices(misses, k=WORSE_FAULTS) if misses else []
    worse = [damage(start, rng, faults=rng.randint(1, 2)) for start in starts]
    return [each for each in (*misses, *worse) if each and each.key != right.key]


def _foreign_schemas(
    domains: Sequence[PreparedDomain],
    places: Sequence[Place],
    task: Task,
    descriptions: Sequence[str],
    rng: Random,
) -> list[Clauses]:
    """Another domain's schema, with its own meanings or without, and now and then a reply without one."""
    schemas = []
    for domain_at, action_at in rng.sample(places, min(len(places), 1)):
        other = domains[domain_at]
        schemas.append(schema_clauses(rng.choice([task, other.tasks[0]]), other.subjects[action_at].schema))
    return [*schemas, unparsed_clauses(rng.choice(descriptions))] if rng.random() < 0.15 else schemas
