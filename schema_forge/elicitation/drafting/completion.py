"""Fills in what a task lacks, and leaves alone what the user wrote."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.formulas import conjuncts
from planners.pddl.syntax import spellings
from planners.pddl.values import Domain
from schema_forge.elicitation.drafting.actions import draft_actions
from schema_forge.elicitation.drafting.at_once import WholeDraft, whole_question
from schema_forge.elicitation.drafting.draft_sampler import DraftSource
from schema_forge.elicitation.drafting.problems import Translation, inexpressible, translate
from schema_forge.elicitation.drafting.prose import checked_length
from schema_forge.elicitation.drafting.readback import actions_in_words, predicates_in_words, problem_in_words
from schema_forge.elicitation.drafting.vocabulary import draft_vocabulary
from schema_forge.elicitation.drafting.voting import most_typical
from schema_forge.task.loading import is_story, load_with_examples
from schema_forge.task.problems import (
    ProblemSource,
    add_problems,
    is_pddl,
    named_problem,
    problem_name,
    with_metric,
)
from schema_forge.task.sentences import sentences
from schema_forge.task.values import NO_EVIDENCE, Evidence, Task


@dataclass(frozen=True)
class Drafted:
    """`readback` has a paragraph for each part that was drafted, and is empty if nothing was missing.

    `translated` names the problems that were drafted from prose. `reply` is the one that held the whole
    draft, and so the schemas too.
    """

    task: Task
    readback: tuple[str, ...] = ()
    translated: tuple[str, ...] = ()
    reply: str = ""


def open_task(path: Path, problems: Sequence[ProblemSource] = ()) -> tuple[Task, Evidence]:
    """As `load_with_examples`, but a story is welcome too."""
    return (
        (_read_story(path, problems), NO_EVIDENCE) if is_story(path) else load_with_examples(path, problems)
    )


def _read_story(path: Path, problems: Sequence[ProblemSource]) -> Task:
    """A task that is all prose. Unless problems are given, the story is its own problem."""
    story = " ".join(sentences(checked_length(read_text(path), str(path))))
    if not story:
        raise InputError("the file holds no text; describe the actions, the start and the goal", path)
    if story.lower().replace(" ", "").startswith("(define"):
        raise InputError("this is PDDL; give the file a name that ends in .pddl", path)
    name = problem_name(path)
    task = add_problems(Task(Domain(name), {}, sentences(story)[0], context=story), problems)
    return task if task.prose_problems else replace(task, prose_problems={name: story})


def complete_task(task: Task, source: DraftSource) -> Drafted:
    """The task with actions, predicates, and all its problems in PDDL."""
    pddl = {name: text for name, text in task.prose_problems.items() if is_pddl(Path(), text)}
    prose = {
        name: checked_length(text, name) for name, text in task.prose_problems.items() if name not in pddl
    }
    given, whole = task, None
    if (prose or not task.vocabulary.predicates) and source.takes_at_once(
        question := whole_question(task, prose, pddl)
    ):
        drafts = source.ask(question)
        whole = drafts[most_typical([each.content for each in drafts])]
        if whole.inexpressible:
            raise inexpressible(whole.inexpressible, ", ".join(prose))
        task = whole.task
    if not task.actions:
        task = replace(task, actions=draft_actions(task.context, source))
    if not task.vocabulary.predicates:
        task = draft_vocabulary(task, list(pddl.values()), list(prose.values()), source)
    readback = [] if given.actions else [actions_in_words(task)]
    readback += [] if given.vocabulary.predicates else [predicates_in_words(task)]
    problems = list(task.problems)
    for name, text in task.prose_problems.items():
        if name in pddl:
            problems.append(named_problem(name, text, Path(f"{name}.pddl"), task.vocabulary))
            task = replace(task, spellings={**task.spellings, **spellings(text)})
        elif translation := _as_drafted(whole, name) if whole else translate(task, name, text, source):
            problems.append(translation.problem)
            readback.append(problem_in_words(task, translation))
        elif text == task.context:
            readback.append("no goal was found in the story, so the task has no problem to solve.")
        else:
            raise InputError("no goal was found in this problem; say what must be true in the end", name)
    problems = [with_metric(each, task) for each in problems]
    completed = replace(task, problems=tuple(problems), prose_problems={}, drafted=bool(readback))
    translated = tuple(each.name for each in problems if each.name in prose)
    return Drafted(completed, tuple(readback), translated, whole.text if whole else "")


def _as_drafted(whole: WholeDraft, name: str) -> Translation | None:
    if problem := whole.problems.get(name):
        return Translation(
            problem, 1, dict.fromkeys(problem.init, 1), dict.fromkeys(conjuncts(problem.goal), 1)
        )
    return None
