"""A suite: task folders, each with recorded replies and a reference domain."""

import logging
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from operator import itemgetter
from pathlib import Path

from planners.errors import InputError
from planners.pddl.mistakes import quoted
from planners.pddl.reader import read_domain
from planners.pddl.values import Domain
from schema_forge.candidates.eligibility import votes
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.task.loading import TASK_FILES, load_with_examples
from schema_forge.task.values import NO_EVIDENCE, Evidence, Task

REPLIES_FILE = "responses.jsonl"
ONE_PROMPT_FILES = ("one-prompt.jsonl", "strong.jsonl")
REFERENCE_FILE = "reference/domain.pddl"


@dataclass(frozen=True)
class BenchCase:
    """`replies` are the recorded ones that count as votes. `pasted` are those to one plain prompt."""

    name: str
    task: Task
    replies: tuple[Reply, ...]
    reference: Domain
    examples: Evidence = NO_EVIDENCE
    pasted: tuple[Reply, ...] = ()

    def depth(self, model: str | None = None) -> int:
        """The most replies that an action has, from one model or from all."""
        counts = Counter(reply.action for reply in self.replies if model in (None, reply.model))
        return max(counts.values(), default=0)


def load_suite(folder: Path, patterns: Sequence[str] = (), responses: str = REPLIES_FILE) -> list[BenchCase]:
    """`patterns` select tasks by name. `responses` is the file of replies in each task's folder."""
    if not folder.is_dir():
        raise InputError("there is no such folder", folder)
    if Path(responses).is_absolute():
        raise InputError(
            "give the name of the file that each task's folder holds, not a full path", responses
        )
    places = task_folders(folder)
    if not places:
        raise InputError("neither this folder nor any folder in it holds a task.yaml", folder)
    named = {place.resolve().name if place == folder else place.name: place for place in places}
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in named):
            raise InputError(f"no task matches {quoted(pattern)}; there are {', '.join(named)}", folder)
    chosen = [name for name in named if any(fnmatchcase(name, pattern) for pattern in patterns or ["*"])]
    return [_load_case(name, named[name], responses) for name in chosen]


def task_folders(folder: Path) -> list[Path]:
    """The folder itself if it holds a task, or else those of its subfolders that do."""
    return [folder] if _has_task(folder) else sorted(filter(_has_task, folder.iterdir()))


def _has_task(folder: Path) -> bool:
    return any((folder / name).is_file() for name in TASK_FILES)


def _load_case(name: str, folder: Path, responses: str) -> BenchCase:
    if not (folder / REFERENCE_FILE).is_file():
        raise InputError(f"the task has no {REFERENCE_FILE} to be measured against", folder)
    if not (folder / responses).is_file():
        raise InputError(f"the task has no {responses}; copy in the one that `run` writes", folder)
    (task, examples), reference = load_with_examples(folder), read_domain(folder / REFERENCE_FILE)
    if reference.actions.keys().isdisjoint(task.actions):
        raise InputError("the reference has none of the task's actions", folder / REFERENCE_FILE)
    if task.prose_problems:
        left_out = ", ".join(task.prose_problems)
        logging.getLogger(__name__).warning("warning: %s: left out problems in prose: %s", folder, left_out)
    replies = tuple(votes(read_replies(folder / responses), task))
    pasted = next((read_replies(folder / each) for each in ONE_PROMPT_FILES if (folder / each).is_file()), [])
    return BenchCase(name, task, replies, reference, examples, tuple(pasted))


def draw_replies(replies: Sequence[Reply], samples: int, seed: int, model: str | None = None) -> list[Reply]:
    """Up to `samples` random replies for each action, in their recorded order.

    The models take turns, so that a draw has as many of them as it can. A larger draw extends a smaller one.
    """
    positions = [position for position, reply in enumerate(replies) if model in (None, reply.model)]
    random.Random(seed).shuffle(positions)
    turns = Counter[tuple[str | None, str]]()
    queues: dict[str | None, list[tuple[int, int]]] = {}
    for position in positions:
        reply = replies[position]
        turns[reply.action, reply.model] += 1
        queues.setdefault(reply.action, []).append((turns[reply.action, reply.model], position))
    drawn = [
        position for queue in queues.values() for _, position in sorted(queue, key=itemgetter(0))[:samples]
    ]
    return [replies[position] for position in sorted(drawn)]
