"""The review as plain data, for scripts: the questions out, and answers in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from planners.errors import InputError
from planners.pddl.values import Plan
from planners.pddl.writer import write_step
from schema_forge.result.values import Result
from schema_forge.review.rules import outline
from schema_forge.review.values import Choice, Question
from schema_forge.task.answers import edition_of, entry_of, read_answer
from schema_forge.task.values import Answer, PlanAnswer, SolvableAnswer
from schema_forge.task.yaml_nodes import parse_yaml

FORMAT = 1


def answer_from(
    entry: Mapping[str, object] | str, result: Result, seen: Callable[[str], Plan | None]
) -> Answer:
    """An entry that leaves out how the actions were shown is about those of the result.

    One that leaves out the plan is about the one that the user has `seen` for its problem.
    """
    place = Path("answer")
    node = parse_yaml(entry if isinstance(entry, str) else yaml.safe_dump(dict(entry)), place)
    answer = read_answer(node, result.task, seen)
    if not isinstance(answer, SolvableAnswer):
        actions = [step.action for step in answer.plan] if isinstance(answer, PlanAnswer) else [answer.action]
        schemas = (result.domain.actions.get(action) for action in dict.fromkeys(actions))
        answer = replace(answer, shown=answer.shown or tuple(map(outline, filter(None, schemas))))
    if not isinstance(answer, PlanAnswer | SolvableAnswer) or answer.edition:
        return answer
    problems = {problem.name: problem for problem in result.task.problems}
    if answer.problem not in problems:
        raise InputError(f"there is no problem {answer.problem}, only {', '.join(problems)}", place)
    return replace(answer, edition=edition_of(problems[answer.problem]))


def review_record(result: Result, questions: Iterable[Question]) -> dict[str, object]:
    plans = {
        name: {
            "steps": list(map(write_step, plan.steps)),
            "mark": plan.mark,
            "confidence": round(plan.confidence, 4),
        }
        for name, plan in result.plans.items()
    }
    return {
        "format": FORMAT,
        "answers": len(result.evidence.answers),
        "plans": plans,
        "unsolved": {name: why.explanation for name, why in result.unsolved.items()},
        "questions": [
            {
                "kind": each.kind,
                "problem": each.problem,
                "text": each.text,
                "details": each.details,
                "choices": choice_records(each.choices),
            }
            for each in questions
        ],
    }


def choice_records(choices: Iterable[Choice]) -> list[dict[str, object]]:
    return [{"words": choice.words, "answer": entry_of(choice.answer)} for choice in choices]
