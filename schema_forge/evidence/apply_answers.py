"""Takes the answers from `review` into the beliefs, one after the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from planners.errors import InputError
from planners.pddl.formulas import bind, free_variables, substitute
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype, overlaps
from planners.pddl.values import EQUALS, OBJECT, Action, And, Atom, Forall, Not, Problem, State, TypedName
from planners.semantics import World
from schema_forge.candidates.matching import best_matching
from schema_forge.evidence.editing import (
    contradiction,
    retyped,
    with_user_decision,
    with_variable,
    written_source,
)
from schema_forge.evidence.linking import is_linked, link_to, readings_of
from schema_forge.evidence.traces import Move, Trace, is_scheduled, moves_of, object_types, types_seen
from schema_forge.inference.alignment import pseudo_literal
from schema_forge.inference.beliefs import (
    Belief,
    Beliefs,
    Clause,
    Part,
    argument_types,
    part_of,
    parts_of,
    variables_in,
)
from schema_forge.inference.forms import in_believed_forms
from schema_forge.inference.priors import atoms_over, prior
from schema_forge.task.answers import problem_of
from schema_forge.task.values import Answer, Evidence, ParameterAnswer, PlanAnswer, RuleAnswer, Task

# The matching weight of a variable's name, beside 0.5 to 1 for a literal.
SAME_NAME = 0.3
# The probability of the likeliest lifting of a fact whose object fills two parameters of its step.
LIKELIEST_LIFTING = 0.9


@dataclass
class Answered:
    """The beliefs and traces after the answers so far. `declined` holds the parts answered "don't know"."""

    task: Task
    evidence: Evidence
    before: Beliefs
    beliefs: dict[str, Belief]
    traces: list[Trace] = field(default_factory=list)
    declined: set[tuple[str, Part]] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def apply_answers(task: Task, evidence: Evidence, beliefs: Beliefs, traces: Iterable[Trace]) -> Answered:
    answered = Answered(task, evidence, beliefs, dict(beliefs), list(traces))
    for answer in evidence.answers:
        match answer:
            case PlanAnswer():
                _apply_plan(answered, answer)
            case RuleAnswer():
                _apply_rule(answered, answer)
            case ParameterAnswer():
                _apply_parameter(answered, answer)
    return answered


def _apply_rule(answered: Answered, answer: RuleAnswer) -> None:
    part = part_of(answer.formula, answer.is_condition)
    types = dict(argument_types(answered.task.vocabulary, [part]))
    free = [TypedName(name, types.get(name, OBJECT)) for name in sorted(free_variables(answer.formula))]
    names = _match_variables(answered, _shown(answered, answer, answer.action), free, part)
    part = (
        part.bind(names) if isinstance(part, Literal) else Clause(part.role, substitute(part.formula, names))
    )
    if answer.holds is None:
        answered.declined.add((answer.action, in_believed_forms(answered.beliefs[answer.action], part)[0]))
    elif answer.holds and not answered.beliefs[answer.action].fits([part]):
        raise InputError("the variables have types that this predicate does not take", answer.source)
    else:
        _decide(answered, answer.action, part, answer.holds, answer.source)


def _apply_parameter(answered: Answered, answer: ParameterAnswer) -> None:
    action, vocabulary = answer.action, answered.task.vocabulary
    shown = _shown(answered, answer, action)
    is_new = all(each.name != answer.parameter for each in shown.parameters)
    name = _match_variables(answered, shown, [TypedName(answer.parameter, answer.type or OBJECT)])[
        answer.parameter
    ]
    belief = answered.beliefs[action]
    if action in answered.task.written:
        raise contradiction([written_source(action), answer.source])
    if action in answered.task.signatures:
        raise contradiction([f"the signature of {action}", answer.source])
    for trace in answered.traces if answer.type else ():
        seen = types_seen(vocabulary, [trace], action).get(name, ())
        if not all(is_subtype(vocabulary, each, answer.type or OBJECT) for each in seen):
            raise contradiction([trace.source, answer.source])
    belief = retyped(belief, name, answer.type) if answer.type else belief
    if action not in answered.evidence.exemplified and (is_new or not answer.type):
        parameters = [each.name for each in belief.likeliest.parameters]
        others = tuple(each for each in (parameters if answer.type else belief.fixed) if each != name)
        belief = replace(belief, fixed=(*others, name) if answer.type else others)
    for part in belief.probability:
        if name in variables_in([part]) and not (answer.type and belief.fits([part])):
            belief = with_user_decision(belief, part, False, answer.source)
    answered.beliefs[action] = belief


def _apply_plan(answered: Answered, answer: PlanAnswer) -> None:
    variables = {}
    for action, arity in {step.action: len(step.args) for step in answer.plan}.items():
        shown = _shown(answered, answer, action)
        if len(shown.parameters) != arity:
            cause = (
                f"{action} takes {len(shown.parameters)} objects now; make this plan an example in the task"
            )
            raise InputError(cause, answer.source)
        names = _match_variables(answered, shown)
        variables[action] = [names[each.name] for each in shown.parameters]
    moves = list(moves_of(answer.plan, variables))
    problem = problem_of(answered.task, answer.problem, answer.edition)
    if answer.because and answer.step and answer.step <= len(moves):
        before = _state_after(answered, problem, moves[: answer.step - 1]) if problem else State()
        moves[answer.step - 1] = _apply_reason(answered, moves[answer.step - 1], answer, problem, before)
    if problem:
        answered.traces += _traces(answer, problem, tuple(moves))
    else:
        changed = f"{answer.problem} has changed or left the task since"
        answered.notes.append(f"the plan in {answer.source} is set aside: {changed}")


def _traces(answer: PlanAnswer, problem: Problem, moves: tuple[Move, ...]) -> Iterator[Trace]:
    step, source = answer.step, answer.source
    if step is None or step > len(moves):
        yield Trace(problem, moves, problem.goal, answer.works, source)
    else:
        yield Trace(problem, moves[:step], And(), False, source)
    if step:
        # People overlook things, so the steps that were let pass are only presumed to be possible.
        yield Trace(problem, moves[: step - 1], And(), True, source, firm=False)
        if answer.because and not is_scheduled(answer.plan):
            yield Trace(problem, moves[: step - 1], Not(answer.because), False, source)


def _apply_reason(
    answered: Answered, move: Move, answer: PlanAnswer, problem: Problem | None, before: State
) -> Move:
    """Lift the fact that blocked the move to a precondition. Objects that it lacks become variables."""
    assert answer.because is not None
    (blocker,) = literals_in(answer.because, Role.FORBIDS)
    belief, vocabulary = answered.beliefs[move.action], answered.task.vocabulary
    slots = dict(argument_types(vocabulary, [blocker]))
    types = object_types(vocabulary, problem) if problem else slots
    known = {*move.binding.values(), *vocabulary.constants}
    unbound = {
        name: types.get(name, OBJECT) if _is_generic(answered, blocker.atom, place) else slots[name]
        for place, name in enumerate(blocker.atom.args)
        if name not in known
    }
    binding, new = dict(move.binding), []
    for name, type_name in unbound.items():
        belief, variable = with_variable(belief, f"?{type_name}", type_name)
        binding[variable] = name
        new.append(TypedName(variable, type_name))
    terms = [
        [variable for variable in binding if binding[variable] == name]
        + [name] * (name in vocabulary.constants)
        for name in blocker.atom.args
    ]
    liftings = [Literal(blocker.role, atom) for atom in atoms_over(blocker.atom.predicate, terms)]
    part = max(liftings, key=lambda lifting: (belief.fits([lifting]), prior(belief, lifting)))
    if new and move.start is None and _apply_linked(answered, move, blocker, before, answer.source):
        return move
    if new and blocker.role is Role.FORBIDS:
        for_all = Clause(Role.NEEDS, Forall(tuple(new), part.formula))
        _decide(answered, move.action, for_all, True, answer.source)
        return move
    variables = {name: variable for variable, name in binding.items()}
    for link in link_to(answered.beliefs, before, move.binding, blocker.atom) if move.start is None else ():
        tie = Literal(Role.NEEDS, bind(link, variables))
        if (
            {*link.args} <= variables.keys()
            and belief.fits([tie])
            and move.action not in answered.task.written
        ):
            belief = belief.revised({tie: LIKELIEST_LIFTING}, answer.source)
    answered.beliefs[move.action] = belief
    if len(liftings) > 1 and move.action not in answered.task.written:
        answered.beliefs[move.action] = belief.revised(
            {in_believed_forms(belief, part)[0]: LIKELIEST_LIFTING}, answer.source
        )
    else:
        for each in [part, *_inequalities(belief, part, new)]:
            _decide(answered, move.action, each, True, answer.source)
    return replace(move, binding=binding)


def _state_after(answered: Answered, problem: Problem, moves: Iterable[Move]) -> State:
    world, state = World(answered.task.vocabulary, problem), problem.init
    for move in moves:
        state = world.change(answered.beliefs[move.action].likeliest.effect, state, move.binding).after(state)
    return state


def _apply_linked(answered: Answered, move: Move, blocker: Literal, state: State, source: str) -> bool:
    """If a lasting fact ties the step to the blocker, the rule is about the objects so tied.

    Its other readings stay as doubts.
    """
    if move.action in answered.task.written or not is_linked(
        answered.beliefs, state, move.binding, blocker.atom
    ):
        return False
    readings = readings_of(answered.beliefs, move.action, move.binding, blocker, state)
    if not readings:
        return False
    (meant, _), *rivals = readings.items()
    belief = answered.beliefs[move.action].revised(dict(rivals), f"it too would explain {source}")
    answered.beliefs[move.action] = belief.revised({meant: LIKELIEST_LIFTING}, source)
    return True


def _is_generic(answered: Answered, atom: Atom, place: int) -> bool:
    """Whether the argument is used with several types, so that the type of the user's object matters."""
    slots = answered.task.vocabulary.predicates.get(atom.predicate)
    kinds = {
        belief.types.get(part.atom.args[place])
        for belief in answered.beliefs.values()
        for part in belief.likely_literals
        if part.atom.predicate == atom.predicate
    }
    return not slots or slots[place].type == OBJECT or len(kinds - {slots[place].type}) > 1


def _inequalities(belief: Belief, part: Literal, new: list[TypedName]) -> Iterator[Literal]:
    """If the action already needs the same of another variable, the user means a second object."""
    for variable, other in product(new, belief.variables):
        twin = part.bind({variable.name: other.name})
        if twin in belief.likely and overlaps(belief.vocabulary, variable.type, other.type):
            yield Literal(Role.FORBIDS, Atom(EQUALS, (other.name, variable.name)))


def _decide(answered: Answered, action: str, part: Part, included: bool, source: str) -> None:
    belief = answered.beliefs[action]
    forms = in_believed_forms(belief, part)
    if action not in answered.task.written:
        for each in forms[:1] if included else forms:
            belief = with_user_decision(belief, each, included, source)
        if any(belief.is_stated(each) and not belief.includes(each) for each in belief.durations):
            raise InputError(f"{action} needs a duration; first say which it has, as (= ?duration 5)", source)
        answered.beliefs[action] = belief
    elif included != (forms[0] in belief.likely):
        raise contradiction([written_source(action), source])


def _shown(answered: Answered, answer: Answer, action: str) -> Action:
    """An answer that does not say what it was shown is about the action as it stands."""
    shown = next((each for each in answer.shown if each.name == action), None)
    return shown or answered.beliefs[action].likeliest


def _match_variables(
    answered: Answered, shown: Action, free: Iterable[TypedName] = (), part: Part | None = None
) -> dict[str, str]:
    """Map the variables that the user saw to the belief's, by their literals and then by their names."""
    belief = answered.beliefs[shown.name]
    types = {each.name: each.type for each in (*free, *shown.parameters)}
    said = [each for each in (*parts_of(shown), part) if isinstance(each, Literal)]
    target = {each: 0.5 + p / 2 for each, p in belief.probability.items() if isinstance(each, Literal)}
    names = best_matching(
        [*said, *(pseudo_literal("name", name, name) for name in types)],
        target | {pseudo_literal("name", each.name, each.name): SAME_NAME for each in belief.variables},
        lambda own, other: (
            overlaps(belief.vocabulary, types.get(own, OBJECT), belief.types[other]) or own == other
        ),
    )
    for name in (name for name in types if name not in names):
        belief, names[name] = with_variable(belief, name, types[name])
    answered.beliefs[shown.name] = belief
    return names
