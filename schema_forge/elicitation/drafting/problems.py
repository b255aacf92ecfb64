"""A problem in prose becomes PDDL, by a vote among drafts. No planner has a say in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from planners.errors import InputError
from planners.pddl.formulas import conjoin
from planners.pddl.reader import parse_problem
from planners.pddl.syntax import Group, parse_tree
from planners.pddl.values import Atom, Domain, Formula, Not, Problem, State
from schema_forge.elicitation.drafting import worked_example
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion, DraftSource
from schema_forge.elicitation.drafting.fact_pattern import fact_pattern
from schema_forge.elicitation.drafting.objects import draft_objects, predicates_text
from schema_forge.elicitation.drafting.prose import conversation, labelled_lines
from schema_forge.elicitation.drafting.voting import most_typical, tally
from schema_forge.task.sentences import sentences
from schema_forge.task.values import Task

_UNLABELLED_FACT = re.compile(r"^[ \t*`-]*\(", re.MULTILINE)

INSTRUCTIONS = """Translate the text into a planning problem, sentence by sentence. Quote each sentence \
after `> `. On the next line write `start:` and the facts that it says are true at the start, or `goal:` \
and the facts that it wants to be true in the end, or `none` if it states neither. Use only the predicates \
and objects given. A goal may use (not ...). Add no fact that the text does not state or plainly imply, \
even if the goal seems out of reach. If a part of the goal cannot be said with these predicates and \
objects, write `inexpressible:` and that part."""


@dataclass(frozen=True)
class ProblemDraft:
    init: State
    goal: tuple[Formula, ...]
    inexpressible: str = ""


@dataclass(frozen=True)
class Translation:
    """The votes count the drafts that have a fact, and include the facts that lost."""

    problem: Problem
    drafts: int
    init_votes: Mapping[Atom, int]
    goal_votes: Mapping[Formula, int]


def translate(task: Task, name: str, text: str, source: DraftSource) -> Translation | None:
    """None if most drafts find no goal in the text."""
    if task.vocabulary.functions:
        raise InputError("the domain's cost functions need values, so write this problem in PDDL", name)
    objects = draft_objects(task, name, text, source)
    scope = {**task.vocabulary.constants, **objects}
    listing = "\n".join(
        f"{own}: {', '.join(each for each in scope if scope[each] == own)}"
        for own in dict.fromkeys(scope.values())
    )
    example = _brief(worked_example.PREDICATES, worked_example.OBJECTS, worked_example.FACTS_TEXT)
    question = _brief(predicates_text(task), listing, " ".join(sentences(text)))
    messages = conversation(INSTRUCTIONS, example, worked_example.FACTS, question)
    pattern = fact_pattern(text, task, scope)
    read = partial(read_facts, vocabulary=task.vocabulary, objects=objects)
    return vote(name, objects, source.ask(DraftQuestion(f"the facts of {name}", messages, pattern, read)))


def read_facts(reply: str, vocabulary: Domain, objects: Mapping[str, str]) -> ProblemDraft:
    """A draft with one faulty fact is refused whole: what is left of it would be another problem."""
    parts: dict[str, list[str]] = {"start": [], "goal": [], "inexpressible": []}
    for label, rest in labelled_lines(reply):
        parts.get(label.lower(), []).append(rest)
    if _UNLABELLED_FACT.search(reply):
        raise InputError("each line of facts must begin with `start:` or `goal:`")
    if not any(parts.values()) and "none" not in reply.lower().split():
        raise InputError("it has no line that begins with `start:` or `goal:`")
    declared = " ".join(f"{name} - {own}" for name, own in objects.items())
    sections = f"(:objects {declared}) (:init {_facts(parts['start'])}) (:goal (and {_facts(parts['goal'])}))"
    problem = parse_problem(f"(define (problem draft) (:domain {vocabulary.name}) {sections})", vocabulary)
    inexpressible = "; ".join(part for part in parts["inexpressible"] if part.lower().strip(".") != "none")
    return ProblemDraft(problem.init, conjoin([problem.goal]).parts, inexpressible)


def vote(name: str, objects: Mapping[str, str], drafts: Sequence[ProblemDraft]) -> Translation | None:
    """The initial state by majority vote. The goal is the medoid's, plus what half of the drafts ask."""
    gaps = [draft.inexpressible for draft in drafts if draft.inexpressible]
    if 2 * len(gaps) >= len(drafts):
        raise inexpressible(gaps[0], name)
    goals = [draft.goal for draft in drafts if draft.goal and not draft.inexpressible]
    if 2 * sum(not draft.goal for draft in drafts) > len(drafts) or not goals:
        return None
    typical, goal_votes = goals[most_typical(goals)], tally(goals)
    backed = (part for part, count in goal_votes.items() if 2 * count >= len(goals))
    goal = conjoin([*typical, *(part for part in backed if _opposite(part) not in typical)])
    init_votes = tally([sorted(draft.init) for draft in drafts])
    init = frozenset(fact for fact, count in init_votes.items() if 2 * count > len(drafts))
    return Translation(Problem(name, objects, State(init), goal), len(drafts), init_votes, goal_votes)


def inexpressible(part: str, problem: str) -> InputError:
    return InputError(
        f"the predicates cannot express this part of the goal: {part!r}; add one that can", problem
    )


def _brief(predicates: str, objects: str, text: str) -> str:
    return f"Predicates:\n{predicates}\n\nObjects:\n{objects}\n\nText: {text}"


def _facts(lines: Sequence[str]) -> str:
    """The bracketed facts in the lines, which must hold nothing else."""
    facts = []
    for line in lines:
        nodes, mistakes = parse_tree(line.replace(";", " ").rstrip("."))
        strays = [node for node in nodes if not isinstance(node, Group) and node.text not in ("and", "none")]
        if mistakes or strays or not nodes:
            raise InputError(
                f"write facts as (predicate object ...) on the line of their label, not {line!r}"
            )
        facts += [str(node) for node in nodes if isinstance(node, Group)]
    return " ".join(facts)


def _opposite(formula: Formula) -> Formula:
    return formula.body if isinstance(formula, Not) else Not(formula)
