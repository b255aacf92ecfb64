"""Takes the answers from `review` into the beliefs, one after the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from planners.errors import InputError
from planners.pddl.formulas import atoms, free_variables, substitute
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype, overlaps
from planners.pddl.values import EQUALS, OBJECT, Action, And, Atom, Forall, Formula, Not, Problem, TypedName
from schema_forge.candidates.matching import best_matching
from schema_forge.evidence.editing import contradiction, decreed, retyped, with_variable
from schema_forge.evidence.traces import Move, Trace, moves_of, object_types, types_seen
from schema_forge.inference.beliefs import Belief, Beliefs, Clause, Part, part_of, parts_of, variables_in
from schema_forge.inference.priors import prior
from schema_forge.task.answers import problem_of
from schema_forge.task.values import (
    Answer,
    Evidence,
    ParameterAnswer,
    PlanAnswer,
    RuleAnswer,
    Task,
)

SAME_NAME = 0.3
# The likeliest way to read a fact whose object has two roles in its step.
LIKELIEST_READING = 0.9


@dataclass
class Heeded:
    """`declined` holds the parts of which the user did not know."""

    task: Task
    evidence: Evidence
    beliefs: dict[str, Belief]
    traces: list[Trace] = field(default_factory=list)
    declined: set[tuple[str, Part]] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def heed(task: Task, evidence: Evidence, beliefs: Beliefs, traces: Iterable[Trace]) -> Heeded:
    heeded = Heeded(task, evidence, dict(beliefs), list(traces))
    for answer in evidence.answers:
        match answer:
            case PlanAnswer():
                _heed_plan(heeded, answer)
            case RuleAnswer():
                _heed_rule(heeded, answer)
            case ParameterAnswer():
                _heed_parameter(heeded, answer)
    return heeded


def _heed_rule(heeded: Heeded, answer: RuleAnswer) -> None:
    types = _slot_types(heeded.task, answer.formula)
    loose = [TypedName(name, types.get(name, OBJECT)) for name in sorted(free_variables(answer.formula))]
    part = part_of(answer.formula, answer.is_condition)
    names = _recognise(heeded, _shown(heeded, answer, answer.action), loose, part)
    part = (
        part.bind(names) if isinstance(part, Literal) else Clause(part.role, substitute(part.formula, names))
    )
    if answer.holds is None:
        heeded.declined.add((answer.action, part))
    elif answer.holds and not heeded.beliefs[answer.action].fits([part]):
        raise InputError("the variables have types that this predicate does not take", answer.source)
    else:
        _decree(heeded, answer.action, part, answer.holds, answer.source)


def _heed_parameter(heeded: Heeded, answer: ParameterAnswer) -> None:
    action, vocabulary = answer.action, heeded.task.vocabulary
    shown = _shown(heeded, answer, action)
    is_new = all(each.name != answer.parameter for each in shown.parameters)
    name = _recognise(heeded, shown, [TypedName(answer.parameter, answer.type or OBJECT)])[answer.parameter]
    belief = heeded.beliefs[action]
    if action in heeded.task.written:
        raise contradiction([kept_source(action), answer.source])
    for trace in heeded.traces if answer.type else ():
        seen = types_seen(vocabulary, [trace], action).get(name, ())
        if not all(is_subtype(vocabulary, each, answer.type or OBJECT) for each in seen):
            raise contradiction([trace.source, answer.source])
    belief = retyped(belief, name, answer.type) if answer.type else belief
    if action not in heeded.evidence.exemplified and (is_new or not answer.type):
        parameters = [each.name for each in belief.schema(belief.likely).parameters]
        others = tuple(each for each in (parameters if answer.type else belief.fixed) if each != name)
        belief = replace(belief, fixed=(*others, name) if answer.type else others)
    for part in belief.probability:
        if name in variables_in([part]) and not (answer.type and belief.fits([part])):
            belief = decreed(belief, part, False, answer.source)
    heeded.beliefs[action] = belief


def _heed_plan(heeded: Heeded, answer: PlanAnswer) -> None:
    variables = {}
    for action, arity in {step.action: len(step.args) for step in answer.plan}.items():
        shown = _shown(heeded, answer, action)
        if len(shown.parameters) != arity:
            cause = (
                f"{action} takes {len(shown.parameters)} objects now; make this plan an example in the task"
            )
            raise InputError(cause, answer.source)
        names = _recognise(heeded, shown)
        variables[action] = [names[each.name] for each in shown.parameters]
    moves = list(moves_of(answer.plan, variables))
    problem = problem_of(heeded.task, answer.problem, answer.edition)
    if answer.because and answer.step and answer.step <= len(moves):
        moves[answer.step - 1] = _heed_reason(heeded, moves[answer.step - 1], answer, problem)
    if problem:
        heeded.traces += _traces(answer, problem, tuple(moves))
    else:
        changed = f"{answer.problem} has changed or left the task since"
        heeded.notes.append(f"the plan in {answer.source} is set aside: {changed}")


def _traces(answer: PlanAnswer, problem: Problem, moves: tuple[Move, ...]) -> Iterator[Trace]:
    step, source = answer.step, answer.source
    if step is None or step > len(moves):
        yield Trace(problem, moves, problem.goal, answer.works, source)
    else:
        yield Trace(problem, moves[:step], And(), False, source)
    if step:
        # People overlook things, so the steps that were let pass are only presumed to be possible.
        yield Trace(problem, moves[: step - 1], And(), True, source, firm=False)
        if answer.because:
            yield Trace(problem, moves[: step - 1], Not(answer.because), False, source)


def _heed_reason(heeded: Heeded, move: Move, answer: PlanAnswer, problem: Problem | None) -> Move:
    """Makes a condition of the fact that stopped the move. Objects that the move lacks become variables."""
    assert answer.because is not None
    (stopper,) = literals_in(answer.because, Role.FORBIDS)
    belief, vocabulary = heeded.beliefs[move.action], heeded.task.vocabulary
    slots = _slot_types(heeded.task, stopper.atom)
    types = object_types(vocabulary, problem) if problem else slots
    known = {*move.binding.values(), *vocabulary.constants}
    strangers = {
        name: types.get(name, OBJECT) if _is_generic(heeded, stopper.atom, place) else slots[name]
        for place, name in enumerate(stopper.atom.args)
        if name not in known
    }
    binding, new = dict(move.binding), []
    for name, type_name in strangers.items():
        belief, variable = with_variable(belief, f"?{type_name}", type_name)
        binding[variable] = name
        new.append(TypedName(variable, type_name))
    terms = [
        [variable for variable in binding if binding[variable] == name]
        + [name] * (name in vocabulary.constants)
        for name in stopper.atom.args
    ]
    readings = [Literal(stopper.role, Atom(stopper.atom.predicate, args)) for args in product(*terms)]
    part: Part = max(readings, key=lambda reading: (belief.fits([reading]), prior(belief, reading)))
    if new and stopper.role is Role.FORBIDS:
        _decree(
            heeded, move.action, Clause(Role.NEEDS, Forall(tuple(new), part.formula)), True, answer.source
        )
        return move
    heeded.beliefs[move.action] = belief
    if len(readings) > 1 and move.action not in heeded.task.written:
        heeded.beliefs[move.action] = belief.revised({part: LIKELIEST_READING}, answer.source)
        return Move(move.action, binding)
    for each in [part, *_distinctions(belief, part, new)]:
        _decree(heeded, move.action, each, True, answer.source)
    return Move(move.action, binding)


def _is_generic(heeded: Heeded, atom: Atom, place: int) -> bool:
    """Whether the predicate takes all kinds of things there, so that the kind that the user names matters."""
    slots = heeded.task.vocabulary.predicates.get(atom.predicate)
    kinds = {
        belief.types.get(part.atom.args[place])
        for belief in heeded.beliefs.values()
        for part in belief.likely
        if isinstance(part, Literal) and part.atom.predicate == atom.predicate
    }
    return not slots or slots[place].type == OBJECT or len(kinds - {slots[place].type}) > 1


def _distinctions(belief: Belief, part: Part, new: list[TypedName]) -> Iterator[Literal]:
    """If the action already needs the same of another variable, the user means a second object."""
    for variable, other in product(new, belief.variables):
        twin = part.bind({variable.name: other.name}) if isinstance(part, Literal) else None
        if twin in belief.likely and overlaps(belief.vocabulary, variable.type, other.type):
            yield Literal(Role.FORBIDS, Atom(EQUALS, (other.name, variable.name)))


def kept_source(action: str) -> str:
    return f"{action} as you wrote it"


def _decree(heeded: Heeded, action: str, part: Part, included: bool, source: str) -> None:
    belief = heeded.beliefs[action]
    if action not in heeded.task.written:
        heeded.beliefs[action] = decreed(belief, part, included, source)
    elif included != (part in belief.likely):
        raise contradiction([kept_source(action), source])


def _shown(heeded: Heeded, answer: Answer, action: str) -> Action:
    """An answer that does not say what it was shown is about the action as it stands."""
    belief = heeded.beliefs[action]
    return next((each for each in answer.shown if each.name == action), None) or belief.schema(belief.likely)


def _recognise(
    heeded: Heeded, shown: Action, loose: Iterable[TypedName] = (), part: Part | None = None
) -> dict[str, str]:
    """The belief's variable for each that the user saw, by what is said of it and then by its name."""
    belief = heeded.beliefs[shown.name]
    types = {each.name: each.type for each in (*loose, *shown.parameters)}
    said = [each for each in (*parts_of(shown), part) if isinstance(each, Literal)]
    target = {each: 0.5 + p / 2 for each, p in belief.probability.items() if isinstance(each, Literal)}
    names = best_matching(
        [*said, *map(_named, types)],
        target | {_named(each.name): SAME_NAME for each in belief.variables},
        lambda own, other: (
            overlaps(belief.vocabulary, types.get(own, OBJECT), belief.types[other]) or own == other
        ),
    )
    for name in (name for name in types if name not in names):
        belief, names[name] = with_variable(belief, name, types[name])
    heeded.beliefs[shown.name] = belief
    return names


def _named(variable: str) -> Literal:
    """A made-up literal that only a variable of this name has."""
    return Literal(Role.NEEDS, Atom(f"name {variable}", (variable,)))


def _slot_types(task: Task, formula: Formula) -> dict[str, str]:
    return {
        term: slot.type
        for atom in atoms(formula)
        for term, slot in zip(atom.args, task.vocabulary.predicates.get(atom.predicate, ()), strict=False)
    }
