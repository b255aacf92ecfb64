"""Choosing a trajectory with no training: the best on the k nearest searched questions."""

from collections.abc import Sequence

from schema_forge.reasoning.procedures import Procedure, Speaker
from schema_forge.reasoning.search import Searched, best_on
from schema_forge.reasoning.trajectories import Attempt, Prompt, Trajectory
from schema_forge.scoring.neighbours import Neighbours

NEIGHBOURS = 5


class Router:
    def __init__(self, found: Sequence[Searched]) -> None:
        self._found = found
        self._index = Neighbours([each.question for each in found])

    def route(self, question: str) -> Trajectory:
        return best_on([self._found[position] for position in self._index.nearest(question, NEIGHBOURS)])

    def attempt(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]:
        return self.route(prompt.question.text).attempt(prompt, solver)
