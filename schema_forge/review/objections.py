"""The question whether a plan works, and the reasons that a user can give why it does not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from planners.errors import InputError
from planners.pddl.formulas import atoms, bind, free_variables, fresh_name, function_terms, substitute
from planners.pddl.literals import Literal, Role
from planners.pddl.types import is_subtype, objects_of
from planners.pddl.values import (
    EQUALS,
    And,
    Atom,
    Comparison,
    Formula,
    Not,
    Number,
    Problem,
    State,
    Step,
    Time,
    Timed,
)
from planners.semantics import World
from planners.validation import holds, validate
from planners.verdicts import binding_of
from schema_forge.evidence.traces import object_types
from schema_forge.inference.beliefs import Clause
from schema_forge.inference.priors import UNWRITTEN, atoms_over, prior
from schema_forge.result.assumptions import steps_in_words
from schema_forge.result.values import Result
from schema_forge.review.rules import outline, rule_answer
from schema_forge.review.usage import Usage
from schema_forge.review.values import CONTRARY, Choice, Question, QuestionKind
from schema_forge.task.answers import edition_of
from schema_forge.task.values import ParameterAnswer, PlanAnswer
from schema_forge.task.wording import (
    amount_in_words,
    formula_in_words,
    name_of,
    number_in_words,
    step_in_words,
    term_in_words,
)

# How much less often each kind of reason is the right one than a plain missing condition.
REQUIRED = 0.1
OUTSIDE_OBJECT = 0.3
NEVER_TRUE = 0.1
ODD = 0.1
SAME_PREDICATE = 0.3
ABOUT_PARAMETER = UNWRITTEN / 4
MAX_FACTS_OF_A_PREDICATE = 2000


def plan_question(result: Result, name: str) -> Question:
    steps = tuple(steps_in_words(result.task, result.domain, result.plans[name].steps))
    accept = replace(_verdict(result, name), works=True)
    return Question(
        QuestionKind.PLAN, f"Does this plan work for {name}?", steps, (Choice("it works", accept),), name
    )


def rejection(
    result: Result, name: str, step: int | None = None, because: Formula | None = None
) -> PlanAnswer:
    """That the top plan fails, at the step if that is known. The step after the last is the goal."""
    answer = _verdict(result, name, step)
    if step is not None and not 1 <= step <= len(result.plans[name].steps) + 1:
        raise InputError(f"the plan for {name} has no step {step}")
    return replace(answer, step=step, because=because)


def objections(result: Result, name: str, step: int) -> list[Choice]:
    """Why the top plan may fail at the step, the likeliest reason first. Each is true at that point."""
    rejected = rejection(result, name, step)
    problem, plan = problem_named(result, name), result.plans[name].steps
    states = validate(result.domain, problem, plan).states
    if step > len(plan):
        ground = (atom for atom in dict.fromkeys(atoms(problem.goal)) if not free_variables(atom))
        reasons: list[tuple[float, Formula]] = [
            (1.0, Not(atom) if holds(atom, states[-1], result.domain, problem) else atom) for atom in ground
        ]
    else:
        reasons = list(_facts(result, problem, plan[step - 1], step - 1, states))
    usage = Usage(result, problem)
    reasons = [(odds * (ODD if usage.is_odd(fact) else 1), fact) for odds, fact in reasons]
    ranked = [(odds, _because(result, rejected, usage, fact)) for odds, fact in _varied(reasons)]
    if step <= len(plan):
        ranked += _amounts(result, usage, plan[step - 1], states[step - 1])
        ranked += _parameters(result, problem, plan[step - 1])
    return [choice for _, choice in sorted(ranked, key=lambda each: -each[0])]


def _because(result: Result, rejected: PlanAnswer, usage: Usage, fact: Formula, lead: str = "") -> Choice:
    words = f"{lead} {formula_in_words(result.task, fact)}".strip()
    return Choice(words, replace(rejected, because=fact), usage.is_odd(fact))


def contrary_reasons(result: Result, name: str, step: int) -> list[Choice]:
    """That an earlier step left things otherwise than we believe. Only the user's words bring these up."""
    rejected, problem, plan = (
        rejection(result, name, step),
        problem_named(result, name),
        result.plans[name].steps,
    )
    if not 1 < step <= len(plan):
        return []
    state, changing = validate(result.domain, problem, plan).states[step - 1], _changing(result)
    relied_on = _tested_by(result, plan[step - 1])
    about = (each for each in _atoms_about(result, problem, plan[step - 1]) if each.predicate in changing)
    facts = (
        Not(atom) if atom in state else atom
        for atom in sorted(about, key=lambda each: (each not in relied_on, each not in state))
    )
    usage = Usage(result, problem)
    return [_because(result, rejected, usage, fact, CONTRARY) for fact in facts]


def named_reasons(result: Result, name: str, step: int, objects: Sequence[str]) -> list[Choice]:
    """What is so of objects that the user has named, although the step does not."""
    rejected, problem = rejection(result, name, step), problem_named(result, name)
    plan = result.plans[name].steps
    if step > len(plan):
        return []
    state, world = validate(result.domain, problem, plan).states[step - 1], World(result.domain, problem)
    own, near = set(_atoms_about(result, problem, plan[step - 1])), [*objects, *plan[step - 1].args]
    choices, usage = [], Usage(result, problem)
    for predicate, slots in result.domain.predicates.items():
        fitting = [[each for each in world.objects_of(slot.type) if each in near] for slot in slots]
        for atom in atoms_over(predicate, fitting, MAX_FACTS_OF_A_PREDICATE):
            if atom not in own and len({*atom.args}) == len(atom.args):
                fact = atom if world.holds(atom, state, {}) else Not(atom)
                choices.append(_because(result, rejected, usage, fact))
    return choices


def _varied(reasons: list[tuple[float, Formula]]) -> Iterator[tuple[float, Formula]]:
    """One predicate with many objects must not crowd the others off the page."""
    earlier = Counter[str]()
    for odds, fact in sorted(reasons, key=lambda each: -each[0]):
        (atom,) = atoms(fact)
        yield odds * SAME_PREDICATE ** earlier[atom.predicate], fact
        earlier[atom.predicate] += 1


def problem_named(result: Result, name: str) -> Problem:
    problems = {problem.name: problem for problem in result.task.problems}
    if name not in problems:
        raise InputError(f"there is no problem {name}, only {', '.join(problems)}")
    return problems[name]


def _verdict(result: Result, name: str, length: int | None = None) -> PlanAnswer:
    if name not in result.plans:
        others = f"; there are plans for: {', '.join(result.plans)}" if result.plans else ""
        raise InputError(f"there is no plan for {name}{others}")
    plan = result.plans[name].steps[:length]
    shown = tuple(outline(result.domain.actions[action]) for action in dict.fromkeys(s.action for s in plan))
    return PlanAnswer(name, plan, False, edition=edition_of(problem_named(result, name)), shown=shown)


def _facts(
    result: Result, problem: Problem, step: Step, index: int, states: tuple[State, ...]
) -> Iterator[tuple[float, Formula]]:
    """Each fact as we believe it to be, with the odds that the action needs it otherwise."""
    belief, schema = result.beliefs[step.action], result.domain.actions[step.action]
    variables = {name: parameter.name for parameter, name in zip(schema.parameters, step.args, strict=True)}
    types = object_types(result.domain, problem)
    spare = {each.type: each.name for each in belief.variables if each.name not in variables.values()}
    ever, changing = frozenset().union(*states), _changing(result)
    world = World(result.domain, problem)
    required = _tested_by(result, step)
    near = {
        name for fact in states[index] if not variables.keys().isdisjoint(fact.args[:1]) for name in fact.args
    }
    truths = {atom: world.holds(atom, states[index], {}) for atom in _atoms_about(result, problem, step)}

    def literal(atom: Atom, is_true: bool) -> Literal:
        terms = (variables.get(name) or spare.get(types[name], name) for name in atom.args)
        return Literal(Role.NEEDS if is_true else Role.FORBIDS, Atom(atom.predicate, tuple(terms)))

    met = {literal(atom, is_true) for atom, is_true in truths.items()}
    for atom, is_true in truths.items():
        outside = [name for name in atom.args if name not in variables]
        wanted = literal(atom, not is_true)
        odds = prior(belief, wanted) * OUTSIDE_OBJECT ** len(outside)
        # If another object meets the condition, the replies that wrote it are no reason to blame this one.
        if wanted in met and not near.issuperset(outside):
            odds = min(odds, UNWRITTEN * OUTSIDE_OBJECT)
        odds *= 1.0 if atom in ever or atom.predicate in changing else NEVER_TRUE
        yield odds * (REQUIRED if atom in required else 1.0), atom if is_true else Not(atom)


def _tested_by(result: Result, step: Step) -> set[Atom]:
    schema = result.domain.actions[step.action]
    return set(atoms(substitute(schema.precondition, binding_of(schema, step))))


def _changing(result: Result) -> set[str]:
    """The predicates on which some reply has an effect."""
    parts = (part for each in result.beliefs.values() for part in each.probability)
    return {atom.predicate for part in parts if not part.role.is_condition for atom in atoms(part.formula)}


def named_limits(result: Result, name: str, step: int, numbers: Iterable[Number]) -> list[Choice]:
    """That one of the step's amounts is below, or above, a number that the user has named."""
    problem, plan = problem_named(result, name), result.plans[name].steps
    if step > len(plan):
        return []
    move, state = plan[step - 1], validate(result.domain, problem, plan).states[step - 1]
    choices = []
    amounts = _amounts_of(result, Usage(result, problem), move, state)
    for (term, (value, reading)), number in product(amounts.items(), numbers):
        if value != number:
            words = f"{reading} is {'less' if value < number else 'more'} than {number_in_words(number)}"
            choices.append(
                _limit(result, move, Comparison(">=" if value < number else "<=", term, number), words)[1]
            )
    return choices


def _amounts(result: Result, usage: Usage, step: Step, state: State) -> Iterator[tuple[float, Choice]]:
    """That one of the step's numbers is below another, or has run out."""
    schema, amounts = result.domain.actions[step.action], _amounts_of(result, usage, step, state)
    used = set(function_terms(And((schema.precondition, schema.effect))))
    for low, (value, reading) in amounts.items():
        if value == 0:
            odds, choice = _limit(result, step, Comparison(">", low, 0), f"{reading} is used up")
            yield odds * OUTSIDE_OBJECT ** len({low, 0} - used), choice
        for high, (more, other) in amounts.items():
            if value < more:
                odds, choice = _limit(
                    result, step, Comparison(">=", low, high), f"{reading} is less than {other}"
                )
                is_odd = not usage.are_comparable(low.predicate, high.predicate)
                odds *= OUTSIDE_OBJECT ** len({low, high} - used) * (ODD if is_odd else 1)
                yield odds, replace(choice, is_odd=is_odd)


def _amounts_of(result: Result, usage: Usage, step: Step, state: State) -> dict[Atom, tuple[Number, str]]:
    """The functions of the step's objects, over its parameters, each with its value and that in words."""
    schema, found = result.domain.actions[step.action], {}
    binding = binding_of(schema, step)
    for name, slots in result.domain.functions.items():
        fitting = [
            [each.name for each in schema.parameters if is_subtype(result.domain, each.type, slot.type)]
            for slot in slots
        ]
        for term in () if name in usage.prices else atoms_over(name, fitting, MAX_FACTS_OF_A_PREDICATE):
            if (value := state.values.get(ground := bind(term, binding))) is not None:
                found[term] = value, f"{amount_in_words(result.task, ground)} ({number_in_words(value)})"
    return found


def _limit(result: Result, step: Step, comparison: Comparison, words: str) -> tuple[float, Choice]:
    is_timed = result.domain.actions[step.action].duration is not None
    rule = Clause(Role.NEEDS, Timed(Time.START, comparison) if is_timed else comparison)
    answer = rule_answer(result, step.action, rule, (), words)
    return prior(result.beliefs[step.action], rule), Choice(words, answer)


def _atoms_about(result: Result, problem: Problem, step: Step) -> Iterator[Atom]:
    """The facts about the step's objects and at most one other, and that an object has two roles."""
    for predicate, slots in result.domain.predicates.items():
        every = [objects_of(result.domain, problem, slot.type) for slot in slots]
        own = [[name for name in names if name in step.args] for names in every]
        patterns = [own, *([*own[:place], every[place], *own[place + 1 :]] for place in range(len(slots)))]
        found = (atom for each in patterns for atom in atoms_over(predicate, each, MAX_FACTS_OF_A_PREDICATE))
        yield from dict.fromkeys(found)
    yield from (Atom(EQUALS, (name, name)) for name in dict.fromkeys(step.args) if step.args.count(name) > 1)


def _parameters(result: Result, problem: Problem, step: Step) -> Iterator[tuple[float, Choice]]:
    """That an object is out of place in the step, or that the step lacks one."""
    if step.action in result.task.written | result.evidence.exemplified:
        return
    domain, shown = result.domain, outline(result.domain.actions[step.action])
    types = object_types(domain, problem)
    kinds = [kind for kind in domain.types if objects_of(domain, problem, kind)]

    def choice(words: str, variable: str, kind: str | None) -> Choice:
        question = f"{step_in_words(result.task, domain.actions[step.action], step)}: {words}"
        return Choice(words, ParameterAnswer(step.action, variable, kind, shown=(shown,), question=question))

    for place, (parameter, name) in enumerate(zip(shown.parameters, step.args, strict=True)):
        spelt = term_in_words(result.task, name)
        if (count := step.args.count(name)) > 1:
            spelt += f" (mention {step.args[: place + 1].count(name)} of {count})"
        yield ABOUT_PARAMETER, choice(f"{spelt} has nothing to do with it", parameter.name, None)
        for kind in (kind for kind in kinds if not is_subtype(domain, types[name], kind)):
            odds = ABOUT_PARAMETER * (1.0 if is_subtype(domain, kind, parameter.type) else NEVER_TRUE)
            yield (
                odds,
                choice(f"it takes some {name_of(result.task, kind)}, not {spelt}", parameter.name, kind),
            )
    for kind in domain.types:
        variable, spelt = (
            fresh_name(f"?{kind}", result.beliefs[step.action].types),
            name_of(result.task, kind),
        )
        words = f"it must also name some {spelt}" + ("" if kind in kinds else ", and there is none")
        yield ABOUT_PARAMETER * NEVER_TRUE, choice(words, variable, kind)
