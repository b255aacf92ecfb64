"""The answers file: from its entries to answers, and from an answer to its entry."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.formulas import atoms, conjuncts, free_variables, is_variable
from planners.pddl.lint import action_mistakes
from planners.pddl.literals import is_literal
from planners.pddl.mistakes import Kind, raise_errors, suggest
from planners.pddl.names import pddl_name
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_action, parse_formula
from planners.pddl.types import members
from planners.pddl.values import OBJECT, Action, And, Formula, Plan, Problem, Step
from planners.pddl.writer import write_action, write_formula, write_step
from schema_forge.support.hashing import digest
from schema_forge.task.examples import unknown_names, unknown_objects
from schema_forge.task.values import (
    Answer,
    Evidence,
    ParameterAnswer,
    PlanAnswer,
    PlanExample,
    RuleAnswer,
    SolvableAnswer,
    SolvableExample,
    Task,
    UnsolvableExample,
)
from schema_forge.task.yaml_nodes import YamlNode, read_yaml

FORMAT = 1
END = "end"
UNKNOWN = "unknown"

_COMMON = ("question", "shown")
_PLAN = ("problem", "plan", "works", "step", "because", "edition")
_RULE = ("action", "condition", "effect", "holds")
_PARAMETER = ("action", "parameter", "type")
_FORMS = (
    "{problem, plan, works}, {problem, solvable}, {action, condition or effect, holds}, "
    "or {action, parameter, type}"
)

Fields = dict[str, YamlNode]
Value = TypeVar("Value")


def read_answers(path: Path, task: Task) -> tuple[Answer, ...]:
    return tuple(read_answer(entry, task) for entry in entries_in(path))


def entries_in(path: Path) -> list[YamlNode]:
    if is_blank(path):
        return []
    fields = read_yaml(path).fields(("format", "answers"))
    if "format" in fields and fields["format"].text() not in ("", str(FORMAT)):
        raise fields["format"].error(f"this release reads format {FORMAT} only; upgrade Schema Forge")
    return fields["answers"].items() if "answers" in fields else []


def is_blank(path: Path) -> bool:
    lines = read_text(path).splitlines() if path.exists() else []
    return all(line.strip()[:1] in ("", "#") for line in lines)


def source_of(entry: YamlNode) -> str:
    return f"{entry.path.name}:{entry.line}"


def read_answer(entry: YamlNode, task: Task, seen: Callable[[str], Plan | None] = lambda _: None) -> Answer:
    """An entry may leave its plan out if the user has `seen` one for its problem."""
    every = entry.fields(dict.fromkeys((*_PLAN, *_RULE, *_PARAMETER, "solvable", *_COMMON)))
    fields = {key: node for key, node in every.items() if not node.is_empty}
    shown = fields["shown"].items() if "shown" in fields else []
    common: dict[str, Any] = {
        "shown": tuple(_parsed(node, parse_action) for node in shown),
        "question": fields["question"].text() if "question" in fields else "",
        "source": source_of(entry),
    }
    keys = fields.keys() - _COMMON
    if {"problem", "works"} <= keys <= {*_PLAN}:
        implied = None if "plan" in fields else seen(pddl_name(fields["problem"].text()))
        if "plan" not in every and implied is None:
            raise entry.error("say which plan is meant: this answer has none")
        return _plan_answer(every.get("plan") or implied or (), fields, task, common)
    if keys - {"edition"} == {"problem", "solvable"}:
        edition = fields["edition"].text() if "edition" in fields else ""
        name = pddl_name(fields["problem"].text())
        return SolvableAnswer(name, fields["solvable"].truth(), edition, **common)
    if keys in ({"action", "condition", "holds"}, {"action", "effect", "holds"}):
        return _rule_answer(fields, task, common)
    if keys <= {*_PARAMETER} <= every.keys() and {"action", "parameter"} <= keys:
        return _parameter_answer(fields, task, common)
    raise entry.error(f"an answer is {_FORMS}")


def entry_of(answer: Answer) -> dict[str, object]:
    """The answer as plain data, in the order in which a person would read it."""
    entry: dict[str, object] = {"question": answer.question} if answer.question else {}
    match answer:
        case PlanAnswer():
            entry |= {
                "problem": answer.problem,
                "plan": list(map(write_step, answer.plan)),
                "works": answer.works,
            }
            if answer.step:
                entry["step"] = END if answer.step > len(answer.plan) else answer.step
            if answer.because:
                entry["because"] = write_formula(answer.because)
        case SolvableAnswer():
            entry |= {"problem": answer.problem, "solvable": answer.solvable}
        case RuleAnswer():
            entry["action"] = answer.action
            entry["condition" if answer.is_condition else "effect"] = write_formula(answer.formula)
            entry["holds"] = UNKNOWN if answer.holds is None else answer.holds
        case ParameterAnswer():
            entry |= {"action": answer.action, "parameter": answer.parameter, "type": answer.type}
    if isinstance(answer, PlanAnswer | SolvableAnswer) and answer.edition:
        entry["edition"] = answer.edition
    shown = [" ".join(write_action(schema).split()) for schema in answer.shown]
    return entry | {"shown": shown} if shown else entry


def edition_of(problem: Problem) -> str:
    """Eight characters for the objects, facts and goal, and four more for any numbers and timed facts."""
    goal = sorted(map(write_formula, conjuncts(problem.goal)))
    numbers = sorted(f"{term} {float(value)}" for term, value in problem.init.values.items())
    numbers += sorted(f"{float(each.time)} {write_formula(each.effect)}" for each in problem.timed_literals)
    edition = digest(dict(problem.objects), sorted(map(str, problem.init)), goal)[:8]
    return edition + digest(numbers)[:4] if numbers else edition


def is_edition(problem: Problem, edition: str) -> bool:
    """A stored edition that says less, or nothing, is taken at its word."""
    return edition_of(problem).startswith(edition)


def problem_of(task: Task, name: str, edition: str) -> Problem | None:
    """The problem that an answer is about, unless it has changed or left the task."""
    named = (problem for problem in task.problems if problem.name == name)
    return next((problem for problem in named if is_edition(problem, edition)), None)


def solvability(task: Task, evidence: Evidence) -> list[SolvableExample | UnsolvableExample]:
    """Each problem of which the user has said, in an example or an answer, whether it has a plan."""
    claims = [each for each in evidence.examples if not isinstance(each, PlanExample)]
    for answer in (each for each in evidence.answers if isinstance(each, SolvableAnswer)):
        if problem := problem_of(task, answer.problem, answer.edition):
            claims.append((SolvableExample if answer.solvable else UnsolvableExample)(problem, answer.source))
    return claims


def parse_fact(text: str, task: Task, problem: Problem | None) -> Formula:
    """One fact about the problem's objects, or its negation."""
    fact = _one_formula(text, task, is_condition=True)
    if not is_literal(fact) or free_variables(fact):
        raise InputError("expected one fact about objects, as (holding sword) or (not (holding sword))")
    if problem:
        for mistake in unknown_objects((name for atom in atoms(fact) for name in atom.args), task, problem):
            raise InputError(mistake)
        world = replace(task.vocabulary, constants={**task.vocabulary.constants, **problem.objects})
        raise_errors(action_mistakes(Action("", precondition=fact), world), None)
    return fact


def _plan_answer(steps: YamlNode | Plan, fields: Fields, task: Task, common: dict[str, Any]) -> PlanAnswer:
    name, works = pddl_name(fields["problem"].text()), fields["works"].truth()
    edition = fields["edition"].text() if "edition" in fields else ""
    problem = problem_of(task, name, edition)
    plan = (
        tuple(_steps(steps.items(), task, problem, common["shown"])) if isinstance(steps, YamlNode) else steps
    )
    for key in ("step", "because"):
        if key in fields and (works or "step" not in fields):
            raise fields[key].error("'step' goes with 'works: false', and 'because' with 'step'")
    step = _step_number(fields["step"], plan) if "step" in fields else None
    reason = fields.get("because")
    because = _parsed(reason, lambda text: parse_fact(text, task, problem)) if reason else None
    return PlanAnswer(name, plan, works, step, because, edition, **common)


def _steps(
    nodes: list[YamlNode], task: Task, problem: Problem | None, shown: Iterable[Action]
) -> Iterable[Step]:
    arities = {schema.name: len(schema.parameters) for schema in shown}
    for node in nodes:
        for step in _parsed(node, partial(parse_plan, timed=task.is_temporal(problem) if problem else None)):
            for mistake in unknown_names(step, task, problem):
                raise node.error(f"{mistake}, or delete this answer")
            if arities.setdefault(step.action, len(step.args)) != len(step.args):
                raise node.error(f"{step.action} has {arities[step.action]} objects elsewhere in this answer")
            yield step


def _step_number(node: YamlNode, plan: Plan) -> int:
    numbers = [*(str(number) for number in range(1, len(plan) + 1)), END]
    if node.text().lower() not in numbers:
        raise node.error(f"expected a step from 1 to {len(plan)}, or '{END}' for a goal that is missed")
    return numbers.index(node.text().lower()) + 1


def _rule_answer(fields: Fields, task: Task, common: dict[str, Any]) -> RuleAnswer:
    is_condition = "condition" in fields
    node = fields["condition" if is_condition else "effect"]
    formula = _parsed(node, lambda text: _one_formula(text, task, is_condition))
    for name in (term for atom in atoms(formula) for term in atom.args if not is_variable(term)):
        if name not in task.vocabulary.constants:
            raise node.error(f"a rule holds for all objects, so write a variable such as ?x, not {name}")
    holds = None if fields["holds"].text().lower() == UNKNOWN else fields["holds"].truth()
    return RuleAnswer(_action(fields["action"], task), formula, is_condition, holds, **common)


def _parameter_answer(fields: Fields, task: Task, common: dict[str, Any]) -> ParameterAnswer:
    types = [*task.vocabulary.types, OBJECT]
    type_name = fields["type"].text().lower() if "type" in fields else None
    if type_name and not set(members(type_name) or [""]) <= set(types):
        fix = suggest(type_name, types, f"use one of: {', '.join(types)}")
        raise fields["type"].error(f"there is no type {type_name}; {fix}")
    name = pddl_name(fields["parameter"].text().lstrip("?")) or "x"
    return ParameterAnswer(_action(fields["action"], task), f"?{name}", type_name, **common)


def _action(node: YamlNode, task: Task) -> str:
    name = pddl_name(node.text())
    for mistake in unknown_names(Step(name), task, None):
        raise node.error(f"{mistake}, or delete this answer")
    return name


def _one_formula(text: str, task: Task, is_condition: bool) -> Formula:
    """Its predicates are checked here. What its terms may be is for the caller to say."""
    parts = parse_formula(text, effect=not is_condition).parts
    if len(parts) != 1:
        raise InputError("expected exactly one fact; give each an answer of its own")
    mistakes = action_mistakes(Action("", precondition=And(parts)), task.vocabulary)
    raise_errors([each for each in mistakes if each.kind in (Kind.UNKNOWN_PREDICATE, Kind.ARITY)], None)
    return parts[0]


def _parsed(node: YamlNode, parse: Callable[[str], Value]) -> Value:
    text = node.text()
    with node.locating_errors():
        return parse(text)
