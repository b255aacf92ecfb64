"""The whole task, as a model sees it."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from planners.pddl.mistakes import counted
from planners.pddl.types import members
from planners.pddl.values import OBJECT, Domain, Plan, TypedName
from planners.pddl.writer import write_action, write_formula, write_signature
from schema_forge.elicitation.whole_domain.excerpts import problem_text, problems_text
from schema_forge.evidence.traces import same_problem
from schema_forge.task.log_values import Log, Observation
from schema_forge.task.sentences import sentences_of
from schema_forge.task.values import (
    Answer,
    CheckerVerdict,
    Evidence,
    Example,
    ParameterAnswer,
    PlanAnswer,
    PlanExample,
    RuleAnswer,
    SolvableAnswer,
    SolvableExample,
    Task,
)

MAX_EVIDENCE = 30
MAX_STEPS = 60
MAX_LOGS, MAX_LOG_STEPS, MAX_FACTS, MAX_VERDICTS, MAX_MESSAGE = 3, 30, 40, 10, 400


def task_text(task: Task, evidence: Evidence) -> str:
    """Each of the user's sentences has its number. A section with nothing in it is left out."""
    vocabulary, numbered = task.vocabulary, sentences_of(task)
    labelled = [(each, f"[S{each.number}] {each.text}") for each in numbered]

    def declared(signatures: Iterable[tuple[str, tuple[TypedName, ...]]]) -> Iterator[str]:
        return (_item(write_signature(name, own), task.meanings.get(name, "")) for name, own in signatures)

    def action(name: str) -> str:
        head = write_signature(name, task.signatures[name]) if name in task.signatures else name
        own = " ".join(text for each, text in labelled if each.action == name)
        return _item(head, own or task.actions[name])

    sections: dict[str, Iterable[str]] = {
        "The user's text": [" ".join(text for each, text in labelled if each.in_context)],
        "The world": [" ".join(text for each, text in labelled if not (each.in_context or each.action))],
        "Types": [_types(vocabulary)],
        "Constants": [", ".join(f"{name} - {own}" for name, own in vocabulary.constants.items())],
        "Predicates": declared(each for each in vocabulary.predicates.items() if each[0] not in task.derived),
        "Derived predicates, which no action changes": declared(
            (name, vocabulary.predicates[name]) for name in task.derived
        ),
        "Functions": declared(vocabulary.functions.items()),
        "Objective": [task.minimize and f"Minimize {task.minimize}."],
        "Actions": (action(name) for name in task.actions if name not in task.kept),
        "Finished actions, which stay as they are": (
            f"; {' '.join(task.actions[name].split())}\n" * bool(task.actions[name]) + write_action(schema)
            for name, schema in task.kept.items()
        ),
        "Problems": [problems_text(task.problems, vocabulary)],
        "What the user knows to be true": _evidence(task, evidence),
        "Logs of what really happened, in which a few entries may be wrong": _logs(evidence.logs),
        "What the user's checker said of earlier plans": verdict_lines(task, evidence.verdicts),
    }
    bodies = {title: "\n".join(filter(None, lines)) for title, lines in sections.items()}
    return "\n\n".join(f"## {title}\n{body}" for title, body in bodies.items() if body)


def has_costs(task: Task) -> bool:
    return "total-cost" in task.vocabulary.functions or any(each.cost for each in task.kept.values())


def plan_text(plan: Plan) -> str:
    return " ".join(map(str, plan[:MAX_STEPS])) + " ..." * (len(plan) > MAX_STEPS)


def _item(head: str, text: str) -> str:
    return f"- {head}: {text}" if text else f"- {head}"


def _types(vocabulary: Domain) -> str:
    kinds: dict[str, list[str]] = {}
    for name, parents in vocabulary.types.items():
        for parent in members(parents):
            kinds.setdefault(parent, []).append(name)
    return "\n".join(
        ", ".join(names) if parent == OBJECT else f"Kinds of {parent}: {', '.join(names)}"
        for parent, names in kinds.items()
    )


def _evidence(task: Task, evidence: Evidence) -> Iterator[str]:
    """The latest answers, and the first examples with their problems."""
    shown = list(task.problems)
    for example in evidence.examples[:MAX_EVIDENCE]:
        if example.problem not in shown:
            shown.append(example.problem)
            yield problem_text(example.problem, task.vocabulary)
        yield f"- {_example(example)}"
    yield from (f"- {text}" for answer in evidence.answers[-MAX_EVIDENCE:] if (text := _answer(answer)))


def _logs(logs: Sequence[Log]) -> Iterator[str]:
    """The starts of the few cases that show most actions between them."""
    left, seen = list(logs), set[str]()
    while left and len(logs) - len(left) < MAX_LOGS:
        log = max(left, key=lambda each: len({step.action for step in each.steps[:MAX_LOG_STEPS]} - seen))
        left.remove(log)
        steps = log.steps[:MAX_LOG_STEPS]
        seen |= {step.action for step in steps}
        yield f"; A case of {counted(len(log.steps), 'step')}"
        if log.states[0]:
            yield f"Seen at the start: {_seen(log.states[0], Observation())}"
        for step, before, after in zip(steps, log.states, log.states[1:], strict=False):
            news = _seen(after, before)
            yield f"{step}, then {news}" if news else str(step)
        if len(log.steps) > len(steps):
            yield f"; {len(log.steps) - len(steps)} more steps are not shown"
    if left:
        yield f"; {len(left)} more cases are not shown"


def _seen(state: Observation, before: Observation) -> str:
    """What the state tells that the one before it did not."""
    false = [f for f in state.false | before.true if state.truth(f) is False and before.truth(f) is not False]
    facts = [*map(str, sorted(state.true - before.true)), *(f"(not {fact})" for fact in sorted(false))]
    return " ".join(facts[:MAX_FACTS]) + f" and {len(facts) - MAX_FACTS} more" * (len(facts) > MAX_FACTS)


def verdict_lines(task: Task, verdicts: Sequence[CheckerVerdict]) -> Iterator[str]:
    """The latest ones. A refused plan is shown with the steps that lead up to its failure."""
    shown = list(task.problems)
    for verdict in verdicts[-MAX_VERDICTS:]:
        if not any(same_problem(verdict.problem, each) for each in shown):
            shown.append(verdict.problem)
            yield problem_text(verdict.problem, task.vocabulary)
        plan, outcome = plan_text(verdict.plan), "works" if verdict.works else "fails"
        if verdict.step and verdict.step <= len(verdict.plan):
            outcome = f"fails at step {verdict.step}, the last one shown"
            plan = "... " * (verdict.step > MAX_STEPS) + plan_text(verdict.plan[: verdict.step][-MAX_STEPS:])
        elif verdict.step:
            outcome = "misses the goal"
        cause = f", because {write_formula(verdict.because)}" if verdict.because else ""
        message = textwrap.shorten(verdict.message, MAX_MESSAGE, placeholder=" ...")
        said = f"\n  The checker's message: {json.dumps(message, ensure_ascii=False)}" if message else ""
        yield f"- For {verdict.problem.name}, this plan {outcome}{cause}: {plan}{said}"


def _example(example: Example) -> str:
    if isinstance(example, PlanExample):
        verdict = "works" if example.valid else "fails"
        return f"For {example.problem.name}, this plan {verdict}: {plan_text(example.plan)}"
    return f"{example.problem.name} has {'a' if isinstance(example, SolvableExample) else 'no'} plan."


def _answer(answer: Answer) -> str:
    match answer:
        case PlanAnswer():
            place = f" at step {answer.step}" if answer.step and answer.step <= len(answer.plan) else ""
            cause = f", because {write_formula(answer.because)}" if answer.because else ""
            verdict = "works" if answer.works else f"fails{place}{cause}"
            return f"For {answer.problem}, this plan {verdict}: {plan_text(answer.plan)}"
        case RuleAnswer() if answer.holds is not None:
            rule = f"{'precondition' if answer.is_condition else 'effect'} {write_formula(answer.formula)}"
            return f"{answer.action} {'has' if answer.holds else 'does not have'} the {rule}."
        case ParameterAnswer() if answer.type:
            return f"{answer.action} has the parameter {answer.parameter} - {answer.type}."
        case SolvableAnswer():
            return f"{answer.problem} has {'a' if answer.solvable else 'no'} plan."
    return ""
