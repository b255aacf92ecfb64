"""What an answer said, and what it changed."""

from dataclasses import dataclass

from planners.pddl.mistakes import counted
from schema_forge.evidence.schedules import REASON
from schema_forge.inference.beliefs import part_of
from schema_forge.result.values import Result
from schema_forge.result.wording import rule_in_words
from schema_forge.task.values import Answer, ParameterAnswer, PlanAnswer, RuleAnswer, SolvableAnswer
from schema_forge.task.wording import formula_in_words, name_of, step_in_words, term_in_words

MAX_NAMED = 5


@dataclass(frozen=True)
class News:
    before: Result
    after: Result

    @property
    def rules(self) -> list[str]:
        """The rules that were learned, and those that no longer hold."""
        old, new = (
            {(each.action, each.part): each for each in own.learned} for own in (self.before, self.after)
        )
        lost = [f"No longer assumed: {rule.words}." for key, rule in old.items() if key not in new]
        gained = (rule for key, rule in new.items() if key not in old)
        return [
            f"{'Our guess' if rule.evidence == REASON else 'Learned'}: {rule.words}." for rule in gained
        ] + lost

    @property
    def replanned(self) -> list[str]:
        before, after = self.before.plans, self.after.plans
        return [name for name in after if name not in before or before[name].steps != after[name].steps]

    @property
    def plans(self) -> list[str]:
        lost = [name for name in self.before.plans if name not in self.after.plans]
        return [
            *_said_of(self.replanned, "has a new plan", "have new plans"),
            *_said_of(lost, "has no plan now", "have no plan now"),
        ]


def _said_of(names: list[str], one: str, many: str) -> list[str]:
    if len(names) <= 1:
        return [f"{name} {one}." for name in names]
    subject = (
        f"{', '.join(names[:-1])} and {names[-1]}" if len(names) <= MAX_NAMED else f"{len(names)} problems"
    )
    return [f"{subject} {many}."]


def answer_in_words(result: Result, answer: Answer) -> str:
    task, shown = result.task, {each.name: each for each in answer.shown}
    match answer:
        case SolvableAnswer():
            return f"{answer.problem} {'can' if answer.solvable else 'cannot'} be done."
        case ParameterAnswer():
            kind = f"is some {name_of(task, answer.type)}" if answer.type else "plays no part"
            plain = f"{name_of(task, answer.action)}: {term_in_words(task, answer.parameter)} {kind}"
            return f"{answer.question or plain}."
        case RuleAnswer():
            part, schema = part_of(answer.formula, answer.is_condition), shown.get(answer.action)
            words = rule_in_words(task, answer.action, part, schema, denied=answer.holds is False)
            return f"{'You do not know whether ' * (answer.holds is None)}{words}."
        case PlanAnswer(works=True) | PlanAnswer(step=None):
            verdict = "works" if answer.works else "fails"
            return f"A plan of {counted(len(answer.plan), 'step')} for {answer.problem} {verdict}."
    assert answer.step is not None
    reason = f", because {formula_in_words(task, answer.because)}" if answer.because else ""
    if answer.step > len(answer.plan):
        return f"A plan for {answer.problem} misses the goal{reason}."
    step = answer.plan[answer.step - 1]
    words = step_in_words(task, shown[step.action], step) if step.action in shown else str(step)
    return f"In {answer.problem}, step {answer.step} ({words}) cannot happen{reason}."
