"""Asks a checker, and reads what it says."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from pathlib import Path

from planners.errors import ForgeError, InputError, ServiceError
from planners.pddl.formulas import atoms
from planners.pddl.literals import Role, literals_in
from planners.pddl.mistakes import counted, quoted
from planners.pddl.reader import parse_formula
from planners.pddl.values import Atom, Formula, Plan, Problem
from schema_forge.evidence.refusals import refuses
from schema_forge.evidence.traces import object_types, same_problem, same_start
from schema_forge.task.answers import END, parse_fact
from schema_forge.task.values import CheckerVerdict, Task

# True or False; or a mapping with `works`, `step`, `because`, `message` and `states`; or a pair of the two.
Checker = Callable[[Problem, Plan], object]
KEYS = ("works", "step", "because", "message", "states")
MAX_MESSAGE = 4000


class CheckerError(ServiceError):
    """The checker crashed, hung, said what cannot be read, or contradicted itself."""


def ask(checker: Checker, task: Task, problem: Problem, plan: Plan) -> CheckerVerdict:
    try:
        said = checker(problem, plan)
    except ForgeError:
        raise
    except Exception as error:
        raise CheckerError(f"the checker failed on {problem.name}: {error!r}") from error
    try:
        return read_verdict(said, task, problem, plan)
    except InputError as error:
        raise CheckerError(f"cannot use what the checker said of {problem.name}: {error}") from None


def read_verdict(said: object, task: Task, problem: Problem, plan: Plan) -> CheckerVerdict:
    """A mapping that does not say whether the plan `works` is a refusal if it has `step` or `because`."""
    match said:
        case bool():
            fields: dict[str, object] = {"works": said}
        case (bool() as works, Mapping() | None as details):
            fields = {**(details or {}), "works": works}
        case Mapping():
            fields = dict(said)
        case _:
            raise InputError(
                f"expected True, False or a mapping with {', '.join(KEYS)}, not {quoted(repr(said))}"
            )
    fields = {key: value for key, value in fields.items() if value is not None}
    objects = "step" in fields or "because" in fields
    verdict = fields.get("works", False if objects else None)
    if not isinstance(verdict, bool):
        raise InputError("say whether the plan works, with `works` as True or False")
    if verdict and objects:
        raise InputError("it accepts the plan, and yet gives a `step` or a `because` against it")
    step = _step(fields["step"], plan) if "step" in fields else None
    states = _states(fields.get("states", []), task, problem)
    ran = step - 1 if step else len(plan)
    if len(states) > ran:
        raise InputError(f"`states` has {len(states)} entries, but only {counted(ran, 'step')} ran")
    if "states" in fields and not (verdict or step) and states:
        step = len(states) + 1
    because = _because(fields["because"], task, problem) if "because" in fields else None
    if because and step and len(states) == step - 1:
        (literal,) = literals_in(because, Role.NEEDS)
        if (
            literal.atom in (problem.init, *states)[-1]
        ) != literal.role.is_positive and literal.atom.predicate != "=":
            raise InputError(
                f"`because` must be so before the step, but {quoted(str(fields['because']))} is not"
            )
    message = str(fields.get("message", ""))[:MAX_MESSAGE]
    return CheckerVerdict(problem, plan, verdict, step, because, message, states)


def check_consistent(new: CheckerVerdict, earlier: Iterable[CheckerVerdict], store: Path | None) -> None:
    for old in (each for each in earlier if same_start(each.problem, new.problem)):
        if cause := _disagreement(old, new) or _disagreement(new, old):
            advice = f"; if you have changed it, delete {store}" if store else ""
            raise CheckerError(f"the checker contradicts itself on {new.problem.name}: {cause}{advice}")


def _disagreement(one: CheckerVerdict, other: CheckerVerdict) -> str | None:
    if one.step and one.step <= len(one.plan) and refuses(one, other.problem, other.ran):
        return f"after the same steps, it both refused {one.plan[one.step - 1]} and let it pass"
    if other.works and same_problem(one.problem, other.problem) and refuses(one, other.problem, other.plan):
        return "it both refused and accepted one plan"
    for step, theirs, ours, their_state in zip(one.plan, other.plan, one.states, other.states, strict=False):
        if step != theirs:
            break
        if ours != their_state:
            return (
                f"after the same steps up to {step}, {min(ours ^ their_state)} was once true and once false"
            )
    return None


def _step(value: object, plan: Plan) -> int:
    numbers = [*(str(number) for number in range(1, len(plan) + 1)), END]
    if (text := str(value).lower()) not in numbers:
        raise InputError(f'`step` must be from 1 to {len(plan)}, or "{END}", not {quoted(text)}')
    return numbers.index(text) + 1


def _because(value: object, task: Task, problem: Problem) -> Formula:
    if not isinstance(value, str):
        raise InputError('`because` must be one fact as text, such as "(not (open door))"')
    return parse_fact(value, task, problem)


def _states(value: object, task: Task, problem: Problem) -> tuple[frozenset[Atom], ...]:
    """Facts beyond the task's vocabulary are left out. A checker need not repeat those that never change."""
    if not isinstance(value, list | tuple) or not all(isinstance(each, list | tuple | Set) for each in value):
        raise InputError("`states` must be a list that has a list of facts for each step that ran")
    texts = [[str(fact) for fact in each] for each in value]
    facts = {text: _fact(text, task) for text in dict.fromkeys(text for each in texts for text in each)}
    objects = object_types(task.vocabulary, problem).keys()
    known = {text: fact for text, fact in facts.items() if fact and {*fact.args} <= objects}
    return tuple(frozenset(known[text] for text in each if text in known) for each in texts)


def _fact(text: str, task: Task) -> Atom | None:
    parts: tuple[Formula, ...] = ()
    with suppress(InputError):
        parts = parse_formula(text).parts
    if len(parts) != 1 or (not isinstance(parts[0], Atom) and any(atoms(parts[0]))):
        raise InputError(f"`states` holds {quoted(text)}, which is not a fact such as (at van depot)")
    fact = parts[0]
    if not isinstance(fact, Atom) or fact.predicate not in task.vocabulary.basic_predicates:
        return None
    if len(fact.args) != (arity := len(task.vocabulary.predicates[fact.predicate])):
        raise InputError(
            f"`states` holds {quoted(text)}, but {fact.predicate} takes {counted(arity, 'object')}"
        )
    return fact
