"""The words in which a whole domain is asked for, and sent back. What all requests share comes first."""

from collections.abc import Iterable, Mapping, Sequence

from schema_forge.elicitation.whole_domain.task_text import has_costs, task_text
from schema_forge.task.values import NO_EVIDENCE, Evidence, Task

ADVICE = """\
# Writing a PDDL model
Someone who knows the work, but no PDDL, has described a task. A planner will search your model of it, and \
its plans will be carried out for real. It exploits every rule that you leave out.
- A rule may stand anywhere: under another action, in the description of the world, or in a predicate's \
meaning.
- People leave out the obvious. Think of what must hold first (the place, the tools and materials, the \
earlier steps) and of what stops being true (whatever is moved, taken, filled or used up)."""

GIVEN_VOCABULARY = """\
- Use only the types, constants, predicates and functions listed. Give an action a parameter for each object \
that it involves, with the narrowest type that fits; one listed with parameters has exactly those.
- The vocabulary and the problems are evidence. Each type, predicate and object is there because some action \
needs it or brings it about: work out which. The problems show which way round a relation is meant, what \
holds at the start, and which facts never hold."""

OWN_VOCABULARY = """\
In a ```pddl block, write the whole (define (domain ...)), with types. Keep every name that the user gives, \
and have one action for each kind of action that they describe. After each predicate and function, on its \
line, say in a comment what it means, as in `(at ?t - truck ?p - place) ; ?t is at ?p`. Above each action, \
quote in a comment what the user says of it. Use numeric fluents, costs, derived predicates or durative \
actions where the text states quantities, costs, facts that follow from others or times, and not otherwise."""

PROBLEMS = """\
For {names}, write a (define (problem NAME) ...) in a ```pddl block of its own, with the user's names for \
the objects, and with a metric if they state an objective. Add no fact that the text does not state or \
plainly imply, and keep the whole goal, even if it seems out of reach. A link that works both ways needs \
both facts. If the text states no goal, write the line `no goal` instead."""

INEXPRESSIBLE = (
    "If the vocabulary cannot express a part of such a problem, write `inexpressible:` and that part."
)

NOTES = """\
Then, in a ```notes block, write one line for each numbered sentence, in one of these forms:
S1: background
S2: ACTION: PREDICATE, PREDICATE; ACTION: FUNCTION
S3: ACTION: PREDICATE; missing: what the vocabulary cannot express
The second names the rules that express the sentence. Use `missing` for any stated limit, time, cost or \
objective that the model does not express: never drop or approximate one silently. `S4-S9: background` is a \
range."""

IN_PROBLEM = "\nA sentence that the problem expresses gets `S5: problem`."

SUSPICIONS = """\
In the same block, list the preconditions that you left out, but that a stricter workplace may well have. \
For each action, consider the particular place where it may have to happen, each tool or material that it \
may take, an earlier step, and anything that may have to be off, shut or put away first. A type or predicate \
that none of your rules uses is a hint. The planner will meet these too wherever it can, so be generous. Use \
the action's variables:
maybe ACTION: (not (PREDICATE ?x))
maybe ACTION: (exists (?y - TYPE) (PREDICATE ?x ?y))"""

SOLVABLE = "Every problem is known to have a plan. Walk through each, to see that your actions allow one."

PERHAPS_IMPOSSIBLE = """\
Walk through each problem in your actions. It may be impossible, so never weaken a rule that the user meant \
to get a plan: add the note `impossible: PROBLEM` instead."""

ONLY_CHANGES = (
    "Give only the actions that you change, each whole, in a ```pddl block, and the notes that change."
)


def domain_prompt(task: Task, evidence: Evidence, actions: Sequence[str], assume_solvable: bool) -> str:
    """However few `actions` are asked for, all of the task is shown."""
    is_whole = len(actions) == len(task.actions) - len(task.kept)
    wanted = "each action under Actions" if is_whole else f"only these actions: {', '.join(actions)}"
    outlook = (SOLVABLE if assume_solvable else PERHAPS_IMPOSSIBLE) * bool(task.problems)
    return _prompt(
        task, task_text(task, evidence), [_actions_request(task, wanted), NOTES, SUSPICIONS, outlook]
    )


def draft_prompt(task: Task, prose: Mapping[str, str], pddl: Mapping[str, str]) -> str:
    """Asks for the problems in `prose`, and for the vocabulary and the actions if the task lacks them."""
    is_story = list(prose.values()) == [task.context]
    shown = [task_text(task, NO_EVIDENCE)]
    shown += (
        f"## The problem {name}, whose names your domain must fit\n{text}" for name, text in pddl.items()
    )
    shown += (f"## The problem {name}, in words\n{text}" for name, text in prose.items() if not is_story)
    names = f"the start and the goal in the text, named {min(prose)}" if is_story else "each problem in words"
    problems = PROBLEMS.format(names=names) * bool(prose)
    notes = [NOTES + IN_PROBLEM * is_story, SUSPICIONS, PERHAPS_IMPOSSIBLE * bool(prose or pddl)]
    if not task.vocabulary.predicates:
        request = [OWN_VOCABULARY, problems, INEXPRESSIBLE * bool(prose and not is_story), *notes]
    elif task.actions.keys() - task.kept.keys():
        request = [_actions_request(task, "each action under Actions"), problems, INEXPRESSIBLE, *notes]
    else:
        request = [problems, INEXPRESSIBLE]
    return _prompt(task, "\n\n".join(shown), request)


def _prompt(task: Task, shown: str, request: Iterable[str]) -> str:
    advice = f"{ADVICE}\n{GIVEN_VOCABULARY}" if task.vocabulary.predicates else ADVICE
    return f"{advice}\n\n# The task: {task.name}\n\n{shown}\n\n# Your reply\n" + "\n\n".join(
        filter(None, request)
    )


def _actions_request(task: Task, wanted: str) -> str:
    form = "(:durative-action ...)" if task.durative else "(:action ...)"
    return (
        f"In one ```pddl block, write a {form} for {wanted}."
        + " Define each derived predicate there too, as a (:derived ...)." * bool(task.derived)
        + " Give each action that has a cost its (increase (total-cost) ...) effect." * has_costs(task)
    )


def repair_prompt(faults: Mapping[str | None, str]) -> str:
    listed = _bullets(f"{action}: {reason}" if action else reason for action, reason in faults.items())
    advice = "Reply again, and keep it short." if None in faults else ONLY_CHANGES
    return f"This cannot be used:\n{listed}\n{advice}"


def findings_prompt(findings: Iterable[str]) -> str:
    """Models tend to give in to any doubt, so it says outright that the domain may stand."""
    return (
        f"A planner has tried your domain.\n{_bullets(findings)}\n"
        "Weigh this against the user's words. Your domain may be right as it is: then reply `no change`. "
        f"Otherwise mend the cause, and keep every rule that the user meant. {ONLY_CHANGES}"
    )


def refusals_prompt(lines: Iterable[str]) -> str:
    return (
        "The user's checker, which knows the real rules, has refused these plans.\n" + "\n".join(lines) + "\n"
        f"Work out which rules your domain lacks or has wrong, and mend them. {ONLY_CHANGES}"
    )


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
