"""Fits the embedded model's probe and proposer on the corpus, and reports the F1 of one draw.

    python -m encoder_training.probe_weights CACHE_DIR

The language model's states are kept in CACHE_DIR, so only new descriptions cost time.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from statistics import fmean

import click
import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from encoder_training.corpus.loading import Entry, load_corpus
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Action, TypedName
from schema_forge.llm.local.engine import Transformer
from schema_forge.llm.local.features import ActionCues, Vector, cues_of, literal_features, term_features
from schema_forge.llm.local.probe import PROBED_DEPTH, PROBED_MODEL, contrasted, probe_logits
from schema_forge.llm.local.proposer import WEIGHTS, proposer_from
from schema_forge.llm.local.questions import ASPECTS, Questions, questions_about
from schema_forge.llm.local.sketch import Sketch, Slot
from schema_forge.measures.f1 import action_f1, ordered_literals
from schema_forge.support.hashing import digest
from schema_forge.task.values import Task

FOLDS = 5
PROBE_FREEDOM = 0.004
HIDDEN_UNITS = 32
STEPS = 400
WEIGHT_PENALTY = 2e-4
SPARSE_EVERY = 8


@dataclass(frozen=True)
class ProbedTask:
    """A task, its right schemas, and the model's state for each action and predicate."""

    task: Task
    schemas: Mapping[str, Action]
    detailed: bool
    states: Vector

    @property
    def fold(self) -> int:
        return zlib.crc32(self.task.name.encode()) % FOLDS

    def aspects(self) -> Iterator[list[bool]]:
        for schema, predicate in product(self.schemas.values(), self.task.vocabulary.predicates):
            roles = [each.role for each in ordered_literals(schema) if each.atom.predicate == predicate]
            holds = {
                **{role.value: role in roles for role in Role},
                "involved": bool(roles),
                "twice": len(set(roles)) < len(roles),
                "moves": Role.ADDS in roles and Role.DELETES in roles,
                "only needs": set(roles) == {Role.NEEDS},
            }
            yield [holds[aspect] for aspect in ASPECTS]


@dataclass(frozen=True)
class LabelledChoice:
    rows: list[list[float]]
    right: int


def tasks_of(entry: Entry) -> tuple[Task, Task]:
    """Users leave out meanings and descriptions, so some of the terse tasks do too."""
    terse, detailed = entry.tasks
    sparse = {0: replace(terse, meanings={}), 1: replace(terse, actions=dict.fromkeys(terse.actions, ""))}
    return sparse.get(zlib.crc32(terse.name.encode()) % SPARSE_EVERY, terse), detailed


def read_lessons(engine: Transformer, cache: Path) -> Iterator[ProbedTask]:
    def states(questions: Questions) -> Vector:
        file = cache / f"{digest(PROBED_MODEL, PROBED_DEPTH, questions)}.npy"
        if not file.exists():
            np.save(file, engine.read(questions.opening, questions.lines, PROBED_DEPTH)[0].states.numpy())
        return np.asarray(np.load(file))

    for entry in tqdm(load_corpus(), disable=None):
        for detailed, task in enumerate(tasks_of(entry)):
            read = [states(questions_about(task, action)) for action in task.actions]
            yield ProbedTask(task, entry.domain.actions, bool(detailed), np.stack(read))


def fit_probe(lessons: Sequence[ProbedTask]) -> dict[str, Vector]:
    mean = np.concatenate([np.concatenate(each.states) for each in lessons]).mean(0)
    states = np.concatenate([np.concatenate(contrasted(each.states - mean)) for each in lessons])
    labels = np.array([row for lesson in lessons for row in lesson.aspects()])
    spread = states.std(0)
    standard = states / spread
    fits = [LogisticRegression(C=PROBE_FREEDOM, tol=1e-3).fit(standard, column) for column in labels.T]
    return {
        "probe.mean": mean,
        "probe.weight": np.concatenate([fit.coef_ for fit in fits]).T / spread[:, None],
        "probe.bias": np.concatenate([fit.intercept_ for fit in fits]),
    }


def held_out_teachers(lessons: Sequence[ProbedTask]) -> list["Teacher"]:
    """Their cues are from probes that never saw the domain, so the proposer learns how far to trust them."""
    probes = [fit_probe([each for each in lessons if each.fold != fold]) for fold in range(FOLDS)]
    return [
        Teacher(lesson, cues)
        for lesson in lessons
        for cues in cues_of(lesson.task, probe_logits(lesson.states, probes[lesson.fold])).values()
    ]


class Teacher:
    """Builds the right schema by the proposer's steps, and notes each choice on the way."""

    def __init__(self, lesson: ProbedTask, cues: ActionCues) -> None:
        self.lesson = lesson
        self.schema = schema = lesson.schemas[cues.action]
        self.choices: dict[str, list[LabelledChoice]] = {"literals": [], "terms": []}
        self.cues = cues
        self._sketch = Sketch(cues.vocabulary)
        self._types = {parameter.name: parameter.type for parameter in schema.parameters}
        self._names: dict[str, str] = {}
        for place in cues.places():
            for literal in ordered_literals(schema):
                if (literal.atom.predicate, literal.role) == place and self._sketch.has_room(*place):
                    self._note_literal(Slot(*place), wanted=True)
                    self._add(literal)
            if self._sketch.has_room(*place):
                self._note_literal(Slot(*place), wanted=False)

    def _note_literal(self, slot: Slot, wanted: bool) -> None:
        row = literal_features(self.cues, self._sketch, slot.predicate, slot.role)
        self.choices["literals"].append(LabelledChoice([row], 0 if wanted else -1))

    def _add(self, literal: Literal) -> None:
        slot = Slot(literal.atom.predicate, literal.role)
        for argument in literal.atom.args:
            terms = self._sketch.terms(slot)
            right = next((term for term in terms if self._stands_for(term, argument)), None)
            if right is None:  # the proposer never writes such a literal
                return
            rows = [term_features(self.cues, self._sketch, slot, term) for term in terms]
            if len(rows) > 1:
                self.choices["terms"].append(LabelledChoice(rows, terms.index(right)))
            self._names[argument] = right.name
            slot = self._sketch.fill(slot, right)
        self._sketch.close(slot)

    def _stands_for(self, term: TypedName, argument: str) -> bool:
        if argument in self._names:
            return term.name == self._names[argument]
        return term.name not in self._sketch.variables and term.type == self._types[argument]


def fit_scorer(choices: Sequence[LabelledChoice]) -> dict[str, Vector]:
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
        penalty = WEIGHT_PENALTY * (inner.weight.square().sum() + outer.weight.square().sum())
        torch.autograd.backward(loss + penalty)
        optimiser.step()
    parts = {"inner": inner.weight.T, "bias": inner.bias, "outer": outer.weight[0]}
    return {name: part.detach().numpy() for name, part in parts.items()}


def fit_proposer(teachers: Sequence[Teacher]) -> dict[str, Vector]:
    return {
        f"{kind}.{name}": part
        for kind in ("literals", "terms")
        for name, part in fit_scorer([choice for each in teachers for choice in each.choices[kind]]).items()
    }


def report(teachers: Sequence[Teacher]) -> None:
    """On one fold of the domains, which neither the probe nor the proposer saw."""
    proposer = proposer_from(fit_proposer([each for each in teachers if each.lesson.fold != 0]))
    for detailed in (False, True):
        tested = [each for each in teachers if (each.lesson.fold, each.lesson.detailed) == (0, detailed)]
        f1 = fmean(action_f1(proposer.propose(each.cues, n), each.schema) for n, each in enumerate(tested))
        click.echo(f"{len(tested)} held-out {'detailed' if detailed else 'terse'} descriptions: F1 {f1:.3f}")


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
def main(cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    engine = Transformer(PROBED_MODEL)
    lessons = list(read_lessons(engine, cache))
    teachers = held_out_teachers(lessons)
    weights = {**fit_probe(lessons), **fit_proposer(teachers), "probe.fingerprint": engine.fingerprint()}
    np.savez(
        WEIGHTS, allow_pickle=False, **{name: np.asarray(each, np.float32) for name, each in weights.items()}
    )
    report(teachers)


if __name__ == "__main__":
    main()
