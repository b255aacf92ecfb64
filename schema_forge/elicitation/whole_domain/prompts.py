"""The words in which a whole domain is asked for, and sent back. What all requests share comes first."""

from collections.abc import Iterable, Mapping, Sequence

from schema_forge.elicitation.whole_domain.task_text import task_text
from schema_forge.task.values import Evidence, Task

ADVICE = """\
Someone who knows the work, but no PDDL, has described a task. A planner will search your model of it, and its \
plans will be carried out for real. It exploits every rule that you leave out.
- A rule may stand anywhere: under another action, in the description of the world, or in a predicate's meaning.
- People leave out the obvious. Think of what must hold first (the place, the tools and materials, the earlier \
steps) and of what stops being true (whatever is moved, taken, filled or used up)."""

GIVEN_VOCABULARY = """\
- Use only the types, constants, predicates and functions listed. Give an action a parameter for each object \
that it involves, with the narrowest type that fits; one listed with parameters has exactly those.
- The vocabulary and the problems are evidence. Each type, predicate and object is there because some action \
needs it or brings it about: work out which. The problems show which way round a relation is meant, what holds \
at the start, and which facts never hold."""

NOTES = """\
Then, in a ```notes block, write one line for each numbered sentence, in one of these forms:
S1: background
S2: ACTION: PREDICATE, PREDICATE; ACTION: FUNCTION
S3: ACTION: PREDICATE; missing: what the vocabulary cannot express
The second names the rules that express the sentence. Use `missing` for any stated limit, time, cost or \
objective that the model does not express: never drop or approximate one silently. `S4-S9: background` is a range."""

SUSPICIONS = """\
In the same block, list each precondition that you left out but that the real action may well have, in that \
action's variables. The planner will meet these too wherever it can, so be generous:
maybe ACTION: (not (PREDICATE ?x))
maybe ACTION: (exists (?y - TYPE) (PREDICATE ?x ?y))"""

PLANS = """\
Last in that block, solve each problem that is shown whole, as a careful worker would and in your own actions. \
Write `none` if it is impossible, or `skip` if it takes over 40 steps:
plan PROBLEM: (ACTION OBJECT OBJECT) (ACTION OBJECT)"""

SOLVABLE = "Every problem is known to have a plan, so check that your actions allow one."
PERHAPS_IMPOSSIBLE = (
    "A problem may be impossible. Never weaken a rule that the user meant in order to get a plan."
)
ONLY_CHANGES = (
    "Give only the actions that you change, each whole, in a ```pddl block, and any notes that change."
)


def domain_prompt(task: Task, evidence: Evidence, actions: Sequence[str], assume_solvable: bool) -> str:
    """However few `actions` are asked for, all of the task is shown."""
    is_whole = len(actions) == len(task.actions) - len(task.kept)
    form = "(:durative-action ...)" if task.durative else "(:action ...)"
    wanted = "each action under Actions" if is_whole else f"only these actions: {', '.join(actions)}"
    request = [
        (SOLVABLE if assume_solvable else PERHAPS_IMPOSSIBLE) * bool(task.problems),
        f"In one ```pddl block, write a {form} for {wanted}.",
        "Define each derived predicate there too, as a (:derived ...)." * bool(task.derived),
        "Give each action its cost, as an (increase ...) effect."
        * ("total-cost" in task.vocabulary.functions),
    ]
    notes = [NOTES, SUSPICIONS, PLANS * bool(task.problems and is_whole)]
    return "\n\n".join(
        [
            f"# Writing a PDDL domain\n{ADVICE}\n{GIVEN_VOCABULARY}",
            f"# The task: {task.name}\n\n{task_text(task, evidence)}",
            "# Your reply\n" + " ".join(filter(None, request)),
            *filter(None, notes),
        ]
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


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
