"""How well sentences are tied to rules, on the training corpus and on the references of any suites.

python -m benchmarks.coverage [--sweep] [SUITE_DIR...]
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import click

from encoder_training.corpus.loading import Entry, Split, load_corpus
from planners.errors import ForgeError
from planners.pddl.literals import action_from, literals_of
from planners.pddl.reader import read_domain
from planners.pddl.values import Domain
from schema_forge.measures.bench.suite import REFERENCE_FILE, task_folders
from schema_forge.scoring import coverage
from schema_forge.scoring.encoder import Encoder, load_encoder
from schema_forge.support.tables import markdown_table
from schema_forge.task.loading import load_task
from schema_forge.task.sentences import Sentence, sentences_of
from schema_forge.task.values import Task

TRUE, REMOVED, FOREIGN = "true: false alarms", "rule removed: misses", "from elsewhere: misses"


def without_predicate(domain: Domain, predicate: str) -> Domain:
    actions = {
        name: action_from(
            name,
            action.parameters,
            [each for each in literals_of(action) if each.atom.predicate != predicate],
        )
        for name, action in domain.actions.items()
    }
    return replace(domain, actions=actions)


def trials(entries: Sequence[Entry]) -> Iterator[tuple[str, Task, Domain, list[Sentence]]]:
    """The corpus does not say which rule a sentence states, so a sentence that loses its rule is either one
    whose action is gone, or one that requires a fact, in its predicate's words, that no action mentions."""
    for entry, other in zip(entries, [*entries[1:], entries[0]], strict=True):
        for task, foreign in zip(entry.tasks, other.tasks, strict=True):
            yield TRUE, task, entry.domain, sentences_of(task)
            action = next(iter(task.actions))
            elsewhere = [replace(each, action=action) for each in sentences_of(foreign) if each.action]
            yield FOREIGN, task, entry.domain, elsewhere
        task = entry.tasks[-1]
        for schema in entry.schemas:
            rest = {name: each for name, each in entry.domain.actions.items() if name != schema.name}
            own = [each for each in sentences_of(task) if each.action == schema.name]
            yield "action removed: misses", task, replace(entry.domain, actions=rest), own
            needed = sorted(each.atom.predicate for each in literals_of(schema) if each.role.is_condition)
            for predicate in [name for name in needed if task.meanings.get(name)][:1]:
                sentence = Sentence(0, f"This works only if {task.meanings[predicate]}.", schema.name)
                yield REMOVED, task, without_predicate(entry.domain, predicate), [sentence]


def alarms(encoder: Encoder | None, task: Task, domain: Domain, sentences: Sequence[Sentence]) -> int:
    matched = coverage.match_sentences(encoder, task, domain, sentences)
    return sum(not rules and not coverage.is_background(each) for each, rules in matched.items())


def errors(encoder: Encoder | None, entries: Sequence[Entry]) -> dict[str, str]:
    wrong, total = Counter[str](), Counter[str]()
    for kind, task, domain, sentences in trials(entries):
        raised = alarms(encoder, task, domain, sentences)
        wrong[kind] += raised if kind == TRUE else len(sentences) - raised
        total[kind] += len(sentences)
    return {kind: f"{wrong[kind]} of {total[kind]}" for kind in total}


def reference_row(name: str, cases: Sequence[tuple[Task, Domain]]) -> list[object]:
    encoder, counts, seconds = load_encoder(), Counter[str](), []
    for task, domain in cases:
        sentences = sentences_of(task)
        started = time.process_time()
        counts["unmatched"] += alarms(encoder, task, domain, sentences)
        counts["unmet"] += len(coverage.unmet_quantities(task, domain, sentences))
        seconds.append(time.process_time() - started)
        counts["sentences"] += len(sentences)
        counts["limits"] += sum(coverage.states_limit(each.text) for each in sentences)
    figures = [counts[key] for key in ("sentences", "unmatched", "limits", "unmet")]
    return [
        name,
        len(cases),
        *figures,
        f"{sum(seconds) / max(len(cases), 1):.3f}",
        f"{max(seconds, default=0):.3f}",
    ]


def references(suite: Path) -> Iterator[tuple[Task, Domain]]:
    for folder in task_folders(suite):
        try:
            yield load_task(folder), read_domain(folder / REFERENCE_FILE)
        except ForgeError as error:
            click.echo(f"left out: {error}", err=True)


@click.command()
@click.argument("suites", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--sweep", is_flag=True, help="Try other thresholds, on the validation domains.")
def main(suites: tuple[Path, ...], sweep: bool) -> None:
    if sweep:
        for coverage.SHARED_WORDS, coverage.SIMILARITY in product((0.5, 0.6, 0.7), (0.4, 0.5, 0.6, 1.0)):
            found = errors(load_encoder(), load_corpus(Split.VALIDATION))
            click.echo(f"{coverage.SHARED_WORDS} {coverage.SIMILARITY} {found}")
        return
    for name, encoder in {"words": None, "words and encoder": load_encoder()}.items():
        click.echo(f"{name}: {errors(encoder, load_corpus(Split.CALIBRATION))}")
    corpus = [(task, entry.domain) for entry in load_corpus() for task in entry.tasks]
    rows = [
        reference_row("corpus", corpus),
        *(reference_row(each.name, list(references(each))) for each in suites),
    ]
    header = ["suite", "tasks", "sentences", "unmatched", "limits", "unmet", "mean CPU s", "most CPU s"]
    click.echo(markdown_table(header, rows))


if __name__ == "__main__":
    main()
