"""What was drafted, in words that the user can check against their own."""

from collections.abc import Iterator, Mapping

from planners.pddl.formulas import conjuncts
from planners.pddl.values import Formula
from planners.pddl.writer import write_signature
from planners.validation import holds
from schema_forge.drafting.problems import Translation
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words


def actions_in_words(task: Task) -> list[str]:
    return ["Drafted actions:", *(f"  {name}: {text}" for name, text in task.actions.items())]


def predicates_in_words(task: Task) -> list[str]:
    declared = task.vocabulary.predicates.items()
    lines = (
        f"  {write_signature(name, each)}: {task.meanings[name]}".rstrip(": ") for name, each in declared
    )
    return ["Drafted predicates:", *lines]


def problem_in_words(task: Task, translation: Translation) -> Iterator[str]:
    problem = translation.problem
    goal = list(conjuncts(problem.goal))
    init_votes: dict[Formula, int] = dict(sorted(translation.init_votes.items()))

    def section(title: str, votes: Mapping[Formula, int], parts: list[Formula]) -> list[str]:
        counts = {part: f" ({votes[part]} of {translation.drafts} drafts)" for part in parts}
        lines = [
            f"    {formula_in_words(task, part)}{counts[part] * (votes[part] < translation.drafts)}"
            for part in parts
        ]
        return [f"  {title}:", *lines] if parts else []

    yield f"The problem {problem.name}, as it was understood:"
    yield "  Objects: " + (", ".join(f"{name} ({own})" for name, own in problem.objects.items()) or "none")
    yield from section("At the start", init_votes, [fact for fact in init_votes if fact in problem.init])
    yield from section("Goal", translation.goal_votes, goal)
    yield from section("Left out of the start", init_votes, [f for f in init_votes if f not in problem.init])
    lost = [part for part in translation.goal_votes if part not in goal]
    yield from section("Left out of the goal", translation.goal_votes, lost)
    if holds(problem.goal, problem.init, task.vocabulary, problem):
        yield "  This goal holds at the start already, so the text was probably misread."
