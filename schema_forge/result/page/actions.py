"""What the report shows of each action: its parts with their confidence, and its rival readings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from planners.pddl.literals import Literal, Role
from planners.pddl.values import Action
from planners.pddl.writer import write_action, write_formula
from schema_forge.inference.beliefs import Belief, Part, Reading, parts_of
from schema_forge.result.page.phrases import Difference, Phrase, difference
from schema_forge.result.values import Result
from schema_forge.result.wording import part_in_words
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words

# A part that was left out is shown if it is this probable, or if this share of the replies wrote it.
WORTH_MENTION = 0.15
HEADINGS = {
    Role.NEEDS: "Needs",
    Role.FORBIDS: "Is impossible when",
    Role.ADDS: "Makes true",
    Role.DELETES: "Makes false",
}


@dataclass(frozen=True, slots=True)
class PartView:
    phrase: Phrase
    probability: float
    support: float | None
    reason: str


@dataclass(frozen=True, slots=True)
class RivalView:
    difference: Difference
    votes: int
    models: list[str]
    repairs: list[str]
    score: float | None
    filtered_out: bool


@dataclass(frozen=True)
class ActionView:
    """`schema` is None for an action that had no usable reply."""

    name: str
    description: str
    schema: Action | None
    pddl: str
    groups: Mapping[str, list[PartView]]
    left_out: list[PartView]
    rivals: list[RivalView]
    unexercised: bool


def action_views(result: Result) -> list[ActionView]:
    unexercised = set(result.unexercised)
    return [_action_view(result, name, name in unexercised) for name in result.task.actions]


def _action_view(result: Result, name: str, unexercised: bool) -> ActionView:
    task, schema, belief = result.task, result.domain.actions.get(name), result.beliefs.get(name)
    chosen = parts_of(schema) if schema else ()
    groups = {
        heading: [
            _part_view(_under_heading(task, part), part, belief) for part in chosen if part.role is role
        ]
        for role, heading in HEADINGS.items()
    }
    rivals = [_rival_view(result, name, reading, chosen) for reading in (belief.readings if belief else ())]
    return ActionView(
        name,
        task.actions[name],
        schema,
        write_action(schema) if schema else "",
        groups={heading: parts for heading, parts in groups.items() if parts},
        left_out=_left_out(task, belief, chosen) if belief else [],
        rivals=sorted((rival for rival in rivals if rival.votes), key=lambda rival: -rival.votes),
        unexercised=unexercised,
    )


def _under_heading(task: Task, part: Part) -> str:
    """The heading already says whether a literal is negated."""
    return formula_in_words(task, part.atom if isinstance(part, Literal) else part.formula)


def _part_view(words: str, part: Part, belief: Belief | None) -> PartView:
    phrase = Phrase(words, write_formula(part.formula))
    if belief is None:
        return PartView(phrase, 1.0, None, "")
    probability = belief.probability.get(part, 0.0)
    support = None if belief.is_stated(part) else belief.support.get(part, 0.0)
    return PartView(phrase, probability, support, belief.reason(part))


def _left_out(task: Task, belief: Belief, chosen: Sequence[Part]) -> list[PartView]:
    views = [
        _part_view(part_in_words(task, part), part, belief)
        for part, probability in belief.probability.items()
        if part not in chosen and max(probability, belief.support.get(part, 0.0)) >= WORTH_MENTION
    ]
    return sorted(views, key=lambda view: -view.probability)


def _rival_view(result: Result, action: str, reading: Reading, chosen: Sequence[Part]) -> RivalView:
    study = result.study
    votes, scores = study.library.candidates[action][reading.candidate].votes, study.scores.get(action)
    return RivalView(
        difference(result.task, reading.parts, chosen),
        len(votes),
        models=list(dict.fromkeys(vote.model for vote in votes)),
        repairs=list(dict.fromkeys(repair for vote in votes for repair in vote.repairs)),
        score=scores[reading.candidate] if scores else None,
        filtered_out=action in study.kept and reading.candidate not in study.kept[action],
    )
