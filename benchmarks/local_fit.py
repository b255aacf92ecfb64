"""Fits the embedded model's probe and proposer on the corpus, and reports their cross-validated F1.

    python -m benchmarks.local_fit CACHE_DIR

The language model's states are kept in CACHE_DIR, so only new descriptions cost time.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import click
import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from encoder_training.corpus.loading import Entry, load_corpus
from planners.pddl.literals import Literal
from planners.pddl.values import Action, TypedName
from schema_forge.llm.local.engine import Engine
from schema_forge.llm.local.features import Evidence, Numbers, literal_features, term_features
from schema_forge.llm.local.probe import PROBED_DEPTH, PROBED_MODEL
from schema_forge.llm.local.proposer import WEIGHTS, proposer_from
from schema_forge.llm.local.questions import ASPECTS, questions_about
from schema_forge.llm.local.sketch import Sketch, Slot
from schema_forge.measures.f1 import action_f1, ordered_literals
from schema_forge.replies.rows import digest
from schema_forge.task.values import Task

FOLDS = 5
PROBE_FREEDOM = 0.003
HIDDEN_UNITS = 32
STEPS = 400
WEIGHT_PENALTY = 2e-4
SPARSE_EVERY = 8


@dataclass(frozen=True)
class Lesson:
    """One description of one action, its right schema, and the model's state for each predicate."""

    task: Task
    schema: Action
    detailed: bool
    states: Numbers

    @property
    def fold(self) -> int:
        return zlib.crc32(self.task.name.encode()) % FOLDS

    def aspects(self, predicate: str) -> list[bool]:
        roles = [each.role for each in ordered_literals(self.schema) if each.atom.predicate == predicate]
        return [bool(roles), *(role in roles for role in ASPECTS[1:-1]), len(set(roles)) < len(roles)]


@dataclass(frozen=True)
class Choice:
    rows: list[list[float]]
    right: int


def tasks_of(entry: Entry) -> tuple[Task, Task]:
    """Users leave out meanings and descriptions, so some of the terse tasks do too."""
    terse, detailed = entry.tasks
    sparse = {0: replace(terse, meanings={}), 1: replace(terse, actions=dict.fromkeys(terse.actions, ""))}
    return sparse.get(zlib.crc32(terse.name.encode()) % SPARSE_EVERY, terse), detailed


def read_lessons(engine: Engine, cache: Path) -> Iterator[Lesson]:
    for entry in tqdm(load_corpus(), disable=None):
        for detailed, task in enumerate(tasks_of(entry)):
            for name, schema in entry.domain.actions.items():
                questions = questions_about(task, name)
                file = cache / f"{digest(PROBED_MODEL, PROBED_DEPTH, questions)}.npy"
                if not file.exists():
                    np.save(
                        file, engine.read(questions.opening, questions.lines, PROBED_DEPTH)[0].states.numpy()
                    )
                yield Lesson(task, schema, bool(detailed), np.load(file))


def fit_probe(lessons: Sequence[Lesson]) -> tuple[Numbers, Numbers]:
    states = np.concatenate([lesson.states for lesson in lessons])
    labels = np.array([each.aspects(name) for each in lessons for name in each.task.vocabulary.predicates])
    mean, spread = states.mean(0), states.std(0)
    standard = (states - mean) / spread
    fits = [LogisticRegression(C=PROBE_FREEDOM, tol=1e-3).fit(standard, column) for column in labels.T]
    weight = np.concatenate([fit.coef_ for fit in fits]).T / spread[:, None]
    return weight, np.concatenate([fit.intercept_ for fit in fits]) - mean @ weight


def held_out_evidence(lessons: Sequence[Lesson]) -> list[Evidence]:
    """From probes that never saw the domain, so that the proposer learns how far to trust a probe."""
    probes = [fit_probe([each for each in lessons if each.fold != fold]) for fold in range(FOLDS)]
    return [
        Evidence(
            each.task.vocabulary,
            each.schema.name,
            each.task.describe(each.schema.name),
            each.states @ probes[each.fold][0] + probes[each.fold][1],
        )
        for each in lessons
    ]


class Teacher:
    """Builds the right schema by the proposer's steps, and notes each choice on the way."""

    def __init__(self, evidence: Evidence, schema: Action) -> None:
        self.choices: dict[str, list[Choice]] = {"literals": [], "terms": []}
        self._evidence = evidence
        self._sketch = Sketch(evidence.vocabulary)
        self._types = {parameter.name: parameter.type for parameter in schema.parameters}
        self._names: dict[str, str] = {}
        for place in evidence.places():
            for literal in ordered_literals(schema):
                if (literal.atom.predicate, literal.role) == place and self._sketch.has_room(*place):
                    self._note_literal(Slot(*place), wanted=True)
                    self._add(literal)
            if self._sketch.has_room(*place):
                self._note_literal(Slot(*place), wanted=False)

    def _note_literal(self, slot: Slot, wanted: bool) -> None:
        row = literal_features(self._evidence, self._sketch, slot.predicate, slot.role)
        self.choices["literals"].append(Choice([row], 0 if wanted else -1))

    def _add(self, literal: Literal) -> None:
        slot = Slot(literal.atom.predicate, literal.role)
        for argument in literal.atom.args:
            terms = self._sketch.terms(slot)
            right = next((term for term in terms if self._stands_for(term, argument)), None)
            if right is None:  # the proposer never writes such a literal
                return
            rows = [term_features(self._evidence, self._sketch, slot, term) for term in terms]
            if len(rows) > 1:
                self.choices["terms"].append(Choice(rows, terms.index(right)))
            self._names[argument] = right.name
            slot = self._sketch.fill(slot, right)
        self._sketch.close(slot)

    def _stands_for(self, term: TypedName, argument: str) -> bool:
        if argument in self._names:
            return term.name == self._names[argument]
        return term.name not in self._sketch.variables and term.type == self._types[argument]


def fit_scorer(choices: Sequence[Choice]) -> dict[str, Numbers]:
    """A choice of one row is between that row and nothing, which has the logit 0 and the number -1."""
    torch.manual_seed(0)
    rows = torch.from_numpy(np.array([row for choice in choices for row in choice.rows], np.float32))
    sizes = torch.tensor([len(choice.rows) for choice in choices])
    present = torch.arange(int(sizes.max()) + 1) < sizes[:, None]
    blank = torch.full(present.shape, -torch.inf)
    blank[sizes == 1, -1] = 0
    right = torch.tensor([choice.right for choice in choices]) % present.shape[1]
    inner, outer = torch.nn.Linear(rows.shape[1], HIDDEN_UNITS), torch.nn.Linear(HIDDEN_UNITS, 1, bias=False)
    optimiser = torch.optim.Adam([*inner.parameters(), *outer.parameters()], lr=0.02)
    for _ in range(STEPS):
        loss = torch.nn.functional.cross_entropy(
            blank.masked_scatter(present, outer(inner(rows).relu())), right
        )
        optimiser.zero_grad()
        (loss + WEIGHT_PENALTY * (inner.weight.square().sum() + outer.weight.square().sum())).backward()
        optimiser.step()
    parts = {"inner": inner.weight.T, "bias": inner.bias, "outer": outer.weight[0]}
    return {name: part.detach().numpy() for name, part in parts.items()}


def fit_proposer(teachers: Sequence[Teacher]) -> dict[str, Numbers]:
    return {
        f"{kind}.{name}": part
        for kind in ("literals", "terms")
        for name, part in fit_scorer([choice for each in teachers for choice in each.choices[kind]]).items()
    }


def report(lessons: Sequence[Lesson], evidence: Sequence[Evidence], teachers: Sequence[Teacher]) -> None:
    proposers = [
        proposer_from(
            fit_proposer([t for t, each in zip(teachers, lessons, strict=True) if each.fold != fold])
        )
        for fold in range(FOLDS)
    ]
    for detailed in (False, True):
        f1 = fmean(
            action_f1(proposers[lesson.fold].propose(known, seed), lesson.schema)
            for seed, (lesson, known) in enumerate(zip(lessons, evidence, strict=True))
            if lesson.detailed == detailed
        )
        click.echo(f"{'detailed' if detailed else 'terse'}: one draw has F1 {f1:.3f} on held-out domains")


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
def main(cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    engine = Engine(PROBED_MODEL)
    lessons = list(read_lessons(engine, cache))
    click.echo(f"{len(load_corpus())} domains, {len(lessons)} descriptions")
    evidence = held_out_evidence(lessons)
    teachers = [Teacher(known, lesson.schema) for known, lesson in zip(evidence, lessons, strict=True)]
    weight, bias = fit_probe(lessons)
    probe = {"probe.weight": weight, "probe.bias": bias, "probe.fingerprint": engine.fingerprint()}
    arrays = {name: np.asarray(part, np.float32) for name, part in (probe | fit_proposer(teachers)).items()}
    np.savez(WEIGHTS, allow_pickle=False, **arrays)
    report(lessons, evidence, teachers)


if __name__ == "__main__":
    main()
