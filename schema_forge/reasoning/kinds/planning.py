"""A planning problem. The validator is its checker."""

from dataclasses import dataclass, replace

from planners.pddl.values import Domain, Plan, Problem, State
from planners.pddl.writer import write_domain, write_problem
from planners.validation import validate
from schema_forge.candidates.plans import extract_plan
from schema_forge.llm.thinking import without_thinking
from schema_forge.reasoning.questions import Check


@dataclass(frozen=True)
class PlanningQuestion:
    """`done` holds steps that are known to work; the question is then how to go on from there."""

    name: str
    domain: Domain
    problem: Problem
    done: Plan = ()

    answer_form = "End with the whole plan in one code block, one step a line, each as (action argument ...)."
    uses_key = False
    is_checked = True

    @property
    def setting(self) -> str:
        return f"A planning domain, in PDDL:\n{write_domain(self.domain)}"

    @property
    def rest(self) -> Problem:
        """The problem that remains after `done`."""
        return replace(self.problem, init=validate(self.domain, self.problem, self.done).states[-1])

    @property
    def text(self) -> str:
        return f"Find a plan for this problem:\n{write_problem(self.rest, self.domain)}"

    def check(self, reply: str) -> Check:
        steps = extract_plan(without_thinking(reply), self.domain)
        answer = "\n".join(map(str, self.done + steps))
        # Judged from where the model started, so that the feedback numbers the steps as the model did.
        verdict = validate(self.domain, self.rest, steps)
        if verdict.failure is None:
            return Check(True, answer)
        if not steps:
            return Check(False, answer, "No step of a plan was found in it.")
        when = "before that step" if verdict.failure.step else "at the end"
        feedback = f"In that plan, {verdict.failure.message}.\nThe state {when}: {_facts(verdict.states[-1])}"
        working = steps[: verdict.failure.index]
        return Check(False, answer, feedback, replace(self, done=self.done + working) if working else None)


def _facts(state: State) -> str:
    return " ".join(map(str, sorted(state))) or "nothing is true"
