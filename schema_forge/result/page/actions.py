"""What the report shows of each action: its parts with their confidence, and its rival readings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from planners.pddl.values import Action
from schema_forge.inference.beliefs import Belief, Part, Reading, parts_of
from schema_forge.result.page.differences import Differences, differences
from schema_forge.result.values import Result
from schema_forge.result.wording import ROLE_WORDS

# A part that was left out is shown if it is this probable, or if this share of the replies wrote it.
WORTH_MENTION = 0.15


@dataclass(frozen=True, slots=True)
class PartView:
    part: Part
    probability: float
    support: float | None
    reason: str


@dataclass(frozen=True, slots=True)
class RivalView:
    differences: Differences
    votes: int
    models: list[str]
    repairs: list[str]
    score: float | None
    filtered_out: bool


@dataclass(frozen=True)
class ActionView:
    """`schema` is None for an action that had no usable reply."""

    name: str
    schema: Action | None
    groups: Mapping[str, list[PartView]]
    left_out: list[PartView]
    rivals: list[RivalView]


def action_views(result: Result) -> list[ActionView]:
    return [_action_view(result, name) for name in result.task.actions]


def _action_view(result: Result, name: str) -> ActionView:
    schema, belief = result.domain.actions.get(name), result.beliefs.get(name)
    chosen = parts_of(schema) if schema else ()
    groups = {
        words.heading: [_part_view(part, belief) for part in chosen if part.role is role]
        for role, words in ROLE_WORDS.items()
    }
    rivals = [_rival_view(result, name, reading, chosen) for reading in (belief.readings if belief else ())]
    return ActionView(
        name,
        schema,
        groups={heading: parts for heading, parts in groups.items() if parts},
        left_out=_left_out(belief, chosen) if belief else [],
        rivals=sorted((rival for rival in rivals if rival.votes), key=lambda rival: -rival.votes),
    )


def _part_view(part: Part, belief: Belief | None) -> PartView:
    if belief is None:
        return PartView(part, 1.0, None, "")
    support = None if belief.is_stated(part) else belief.support.get(part, 0.0)
    return PartView(part, belief.probability.get(part, 0.0), support, belief.reason(part))


def _left_out(belief: Belief, chosen: Sequence[Part]) -> list[PartView]:
    views = [
        _part_view(part, belief)
        for part, probability in belief.probability.items()
        if part not in chosen and max(probability, belief.support.get(part, 0.0)) >= WORTH_MENTION
    ]
    return sorted(views, key=lambda view: -view.probability)


def _rival_view(result: Result, action: str, reading: Reading, chosen: Sequence[Part]) -> RivalView:
    study = result.study
    votes, scores = study.library.candidates[action][reading.candidate].votes, study.scores.get(action)
    return RivalView(
        differences(reading.parts, chosen),
        len(votes),
        models=list(dict.fromkeys(vote.model for vote in votes)),
        repairs=list(dict.fromkeys(repair for vote in votes for repair in vote.repairs)),
        score=scores[reading.candidate] if scores else None,
        filtered_out=action in study.kept and reading.candidate not in study.kept[action],
    )
