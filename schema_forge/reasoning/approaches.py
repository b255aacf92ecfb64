"""Trajectories for `run`. Each is put into a single prompt, so that one reply is still one vote."""

from pathlib import Path

from schema_forge.elicitation.per_action.values import Approach
from schema_forge.reasoning.kinds.modelling import ModellingQuestion
from schema_forge.reasoning.routing import Router
from schema_forge.reasoning.search import read_searched
from schema_forge.reasoning.trajectories import TRAJECTORIES, Trajectory
from schema_forge.task.values import Task

# The first five, which are always drawn, hold every module.
ROTATION = ("steps", "decompose-steps-check", "rewrite-program", "program-check", "rewrite-steps")
INSTRUCTIONS = {
    "rewrite": "Rewrite the description so that all that it takes for granted is said.",
    "decompose": "Answer in turn: who and what takes part, what must hold, what starts, and what ends?",
    "steps": "Reason step by step about what the action needs and what it changes.",
    "program": "Reason in code: write the schema with a ; comment on each literal that says why it is there.",
    "check": "Check a draft of the schema against the description, and mend what is wrong.",
}


def across_trajectories() -> Approach:
    names = list(dict.fromkeys([*ROTATION, *TRAJECTORIES]))
    return lambda action, sample: _in_words(TRAJECTORIES[names[sample % len(names)]])


def from_router(task: Task, searched: Path) -> Approach:
    router = Router(read_searched(searched))
    routes = {action: router.route(ModellingQuestion(task, action).text) for action in task.actions}
    return lambda action, sample: _in_words(routes[action])


def _in_words(trajectory: Trajectory) -> str:
    return " ".join(INSTRUCTIONS[module] for module in trajectory.modules)
