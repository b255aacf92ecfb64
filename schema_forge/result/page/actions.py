"""What the report shows of each action: its parts with their confidence, and its rival readings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from planners.pddl.literals import Literal
from planners.pddl.values import Action, Step
from schema_forge.candidates.amounts import is_duration
from schema_forge.inference.beliefs import Belief, Part, parts_of
from schema_forge.result.page.differences import Differences, differences
from schema_forge.result.values import CONFIDENT, Result
from schema_forge.result.votes import Tally, tally
from schema_forge.result.wording import ROLE_WORDS
from schema_forge.task.values import Task
from schema_forge.task.wording import name_of, step_in_words, terms_of

# A part that was left out is shown if it is this probable, or if this share of the replies wrote it.
WORTH_MENTION = 0.15
CHANGES_HEADING, DURATION_HEADING = "Changes", "Time"


@dataclass(frozen=True, slots=True)
class PartView:
    """`models` counts the replies that wrote the part."""

    part: Part
    probability: float
    models: Counter[str]
    reason: str


@dataclass(frozen=True, slots=True)
class RivalView:
    differences: Differences
    models: Counter[str]
    repairs: list[str]
    score: float | None
    filtered_out: bool


@dataclass(frozen=True)
class ActionView:
    """`schema` is None for an action that had no usable reply. `uses` is its first step in each top plan."""

    name: str
    pattern: str
    schema: Action | None
    types: Mapping[str, str]
    replies: int
    groups: Mapping[str, list[PartView]]
    left_out: list[PartView]
    rivals: list[RivalView]
    uses: Mapping[str, int]

    @property
    def doubtful(self) -> int:
        """How many of its rules, in or out, are not sure."""
        included = (each.probability for parts in self.groups.values() for each in parts)
        return sum(
            each < CONFIDENT for each in (*included, *(1 - each.probability for each in self.left_out))
        )


def action_views(result: Result) -> list[ActionView]:
    return [_action_view(result, name) for name in result.task.actions]


def _action_view(result: Result, name: str) -> ActionView:
    schema, belief, votes = result.domain.actions.get(name), result.beliefs.get(name), tally(result, name)
    chosen = parts_of(schema) if schema else ()
    headings = [*(each.heading for each in ROLE_WORDS.values()), CHANGES_HEADING, DURATION_HEADING]
    groups: dict[str, list[PartView]] = {heading: [] for heading in headings}
    for part in chosen:
        groups[_heading(part)].append(_part_view(part, belief, votes))
    rivals = [_rival_view(result, name, *each, chosen) for each in enumerate(votes.readings)]
    used = {problem: [step.action for step in plan.steps] for problem, plan in result.plans.items()}
    return ActionView(
        name,
        _pattern(result.task, schema) if schema else name_of(result.task, name),
        schema,
        belief.types if belief else {},
        votes.replies,
        groups={heading: parts for heading, parts in groups.items() if parts},
        left_out=_left_out(belief, chosen, votes) if belief else [],
        rivals=sorted((each for each in rivals if each.models), key=lambda each: -each.models.total()),
        uses={problem: actions.index(name) + 1 for problem, actions in used.items() if name in actions},
    )


def _heading(part: Part) -> str:
    if is_duration(part.formula):
        return DURATION_HEADING
    return (
        ROLE_WORDS[part.role].heading
        if isinstance(part, Literal) or part.role.is_condition
        else CHANGES_HEADING
    )


def _pattern(task: Task, schema: Action) -> str:
    step = Step(schema.name, tuple(each.name for each in schema.parameters))
    return step_in_words(task, schema, step, terms_of(task, schema))


def _part_view(part: Part, belief: Belief | None, votes: Tally) -> PartView:
    if belief is None:
        return PartView(part, 1.0, Counter(), "")
    return PartView(part, belief.probability.get(part, 0.0), votes.of(part), belief.reason(part))


def _left_out(belief: Belief, chosen: Sequence[Part], votes: Tally) -> list[PartView]:
    views = [
        _part_view(part, belief, votes)
        for part, probability in belief.probability.items()
        if part not in chosen
        and max(probability, votes.of(part).total() / max(1, votes.replies)) >= WORTH_MENTION
    ]
    return sorted(views, key=lambda view: -view.probability)


def _rival_view(
    result: Result, action: str, place: int, parts: Sequence[Part], chosen: Sequence[Part]
) -> RivalView:
    study = result.study
    votes, scores = study.library.candidates[action][place].votes, study.scores.get(action)
    return RivalView(
        differences(parts, chosen),
        Counter(vote.model for vote in votes),
        repairs=list(dict.fromkeys(repair for vote in votes for repair in vote.repairs)),
        score=scores[place] if scores else None,
        filtered_out=action in study.kept and place not in study.kept[action],
    )
