"""Planning each day's problem in a settled domain, with no model and no encoder."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from planners.diagnosis.missing_values import missing_values
from planners.errors import InputError
from planners.pddl.values import Atom, Domain, Plan, Problem, Step
from planners.solving import Ending, Planner, Status, best_so_far, default_planner
from planners.validation import validate
from schema_forge.task.loading import load_settled
from schema_forge.task.problems import ProblemSource, formal_problem, problem_sources
from schema_forge.task.values import Task

TIME_LIMIT = 300.0


@dataclass(frozen=True)
class Risk:
    """A doubt about an action or a definition that would break the plan. `words` follow "if"."""

    action: str
    probability: float
    words: str


@dataclass(frozen=True)
class DailyPlan:
    """`steps` are in PDDL's names and `spelt` in the user's. Without a plan both are None, for a `reason`.

    `doubtful_actions` came from models or logs, and the user has not vouched for them. If the
    domain has any, the plan has a `confidence` and `risks`, and sentences may be `not_modelled`, as in a run.
    If the problem has a metric, `ending` says why the search for a better plan ended. `missing_values`
    has the numbers that seem to have been left out, each with an action that it hinders.
    """

    problem: str
    status: Status
    planner: str
    steps: Plan | None = None
    spelt: Plan | None = None
    cost: float | None = None
    reason: str | None = None
    doubtful_actions: tuple[str, ...] = ()
    confidence: float | None = None
    risks: tuple[Risk, ...] = ()
    not_modelled: tuple[str, ...] = ()
    ending: Ending | None = None
    missing_values: Mapping[Atom, str] = field(default_factory=dict)

    def write(self, path: Path | str) -> None:
        """Writes the plan as a .csv or .xlsx table. It replaces an earlier plan, but no other file."""
        from schema_forge.task.tables.plans import write_plan_table

        if self.spelt is None or self.steps is None:
            raise InputError(f"there is no plan to write. {self.reason}", path)
        doubts = [self._doubts_about(step) for step in self.steps] if self.doubtful_actions else None
        write_plan_table(self.spelt, doubts, Path(path))

    def _doubts_about(self, step: Step) -> str:
        risks = [
            f"{each.words} ({each.probability:.0%})" for each in self.risks if each.action == step.action
        ]
        if risks:
            return f"The plan fails if {', or if '.join(risks)}."
        return "Models or logs supplied this action." if step.action in self.doubtful_actions else ""


def plan(
    domain: Path | str,
    problem: ProblemSource | str,
    *,
    minimize: str = "",
    planner: Planner | None = None,
    time_limit: float = TIME_LIMIT,
) -> DailyPlan:
    """Plan one problem, as `schema-forge plan` does.

    `domain` is a PDDL file or the folder of a result. `problem` is a PDDL file, a folder of CSV files, a
    workbook, a JSON file, or a mapping from each table's name to its rows. `minimize` takes the place of
    the task's own.
    """
    task, posed = _load(Path(domain), problem, minimize)
    settled = replace(task.vocabulary, actions=task.kept)
    planner = (planner or default_planner()).for_task(settled, posed)
    outcome = best_so_far(planner, settled, posed, time_limit)
    found = DailyPlan(posed.name, outcome.status, planner.name, doubtful_actions=tuple(task.doubts))
    found = replace(found, missing_values=missing_values(settled, posed))
    if outcome.plan is None:
        from schema_forge.combiner.no_plan_reason import no_plan_reason

        return replace(found, reason=no_plan_reason(outcome, planner.name, settled, posed, time_limit, task))
    found = replace(found, ending=outcome.ending if posed.metric else None)
    spelt = tuple(_spelt(step, task) for step in outcome.plan)
    found = replace(found, steps=outcome.plan, spelt=spelt, cost=validate(settled, posed, outcome.plan).cost)
    return _rated(found, task, settled, posed) if task.doubts else found


def _load(domain: Path, problem: ProblemSource | str, minimize: str) -> tuple[Task, Problem]:
    task = load_settled(domain)
    if unwritten := [*(name for name in task.actions if name not in task.kept), *task.derived]:
        fix = "`run` the task first, and give the folder of its result"
        raise InputError(f"the rules of {', '.join(unwritten)} are not written yet; {fix}", domain)
    task = replace(task, minimize=minimize or task.minimize)
    sources = problem_sources(problem)
    if len(sources) != 1:
        raise InputError("give one problem: a path, or a mapping from each table's name to its rows")
    formal = formal_problem(sources[0], task)
    if formal is None:
        raise InputError("this is neither PDDL nor tables; `run` and `draft` translate prose", str(problem))
    posed, spellings = formal
    # Another problem of the task may spell an object of the same name differently.
    own = {name: spellings.get(name, name) for name in posed.objects if name not in task.actions}
    return replace(task, spellings={**task.spellings, **spellings, **own}), posed


def _spelt(step: Step, task: Task) -> Step:
    action, *args = (task.spellings.get(name, name) for name in (step.action, *step.args))
    return replace(step, action=action, args=tuple(args))


def _rated(found: DailyPlan, task: Task, domain: Domain, problem: Problem) -> DailyPlan:
    from schema_forge.inference.estimation import written_belief
    from schema_forge.inference.weights import shipped_weights
    from schema_forge.ranking.confidence import discounted, rate_plan
    from schema_forge.result.amounts import definition_in_words
    from schema_forge.result.wording import doubt_in_words

    beliefs = {
        name: written_belief(task.vocabulary, schema, task.doubts.get(name))
        for name, schema in task.kept.items()
    }
    rated = rate_plan(domain, beliefs, problem, found.steps or (), shipped_weights().plans)
    if task.definitions:
        from schema_forge.ranking.definitions import with_definition_doubts

        rated = with_definition_doubts(task, domain, problem, rated)
    rated = discounted(rated) if any(each.binding for each in task.gaps) else rated
    risks = [Risk(doubt.action, doubt.risk, doubt_in_words(task, doubt, domain)) for doubt in rated.doubts]
    risks += (
        Risk(each.rule.predicate, each.probability, definition_in_words(task, each))
        for each in rated.definition_doubts
    )
    return replace(
        found,
        confidence=rated.confidence,
        risks=tuple(sorted(risks, key=lambda each: -each.probability)),
        not_modelled=tuple(each.text for each in task.gaps),
    )
