"""`schema-forge solve`: plan for a PDDL domain and problem."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from schema_forge.cli import reasoning_options
from schema_forge.cli.common import (
    ANSWER_IS_NO,
    EXISTING,
    FILE,
    FiniteRange,
    json_option,
    print_json,
    seed_option,
)
from schema_forge.cli.locks import lock_files
from schema_forge.cli.model_options import model_options
from schema_forge.cli.planner_options import planner_options

if TYPE_CHECKING:
    from planners.pddl.values import Domain, Problem
    from planners.solving import Outcome, Planner
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.reasoning.rounds import Correction

PLANNER_ONLY = ("optimal", "fast_downward", "engine", "planner_command", "time_limit")
MODEL_ONLY = ("rounds", "correction", "log")


@click.command("solve")
@click.argument("domain_file", metavar="DOMAIN", type=FILE)
@click.argument("problem_file", metavar="PROBLEM", type=EXISTING)
@planner_options
@click.option(
    "--time-limit",
    type=FiniteRange(min=0, min_open=True),
    default=300,
    help="Seconds to plan, and again to find why there is no plan.",
)
@model_options
@reasoning_options.strategy_option
@reasoning_options.rounds_option
@reasoning_options.correction_option
@reasoning_options.log_option
@seed_option
@json_option
def command(
    domain_file: Path,
    problem_file: Path,
    planner: Planner,
    time_limit: float,
    choice: ModelChoice,
    strategy: Path | None,
    as_json: bool,
    **asking: Any,
) -> None:
    """Find a plan for a problem, in PDDL or as tables, or say why there is none.

    The plan is validated, and printed as a plan file. Without one, the exit code is 1. If the problem has
    a metric, the plan is improved until it is proved best or the search stalls; Ctrl-C keeps the best so far.
    With --model, --local-model or --strategy, a language model plans instead of a planner.
    """
    from planners.pddl.reader import read_domain
    from planners.pddl.writer import write_plan, write_step
    from planners.solving import best_so_far
    from planners.validation import validate
    from schema_forge.task.any_problem import read_any_problem

    domain = read_domain(domain_file)
    problem = read_any_problem(problem_file, domain, domain_file)
    if choice.is_named or strategy:
        _refuse(PLANNER_ONLY, "is for a planner, not for a language model")
        name, outcome = _ask_model(domain, problem, choice, strategy, **asking)
    else:
        _refuse(MODEL_ONLY, "needs --model, --local-model or --strategy")
        planner = planner.for_task(domain, problem)
        name, outcome = planner.name, best_so_far(planner, domain, problem, time_limit)
    plan = outcome.plan
    cost = None if plan is None else validate(domain, problem, plan).cost
    reason = None
    if plan is None:
        from schema_forge.combiner.no_plan_reason import no_plan_reason

        reason = no_plan_reason(outcome, name, domain, problem, time_limit)
    if as_json:
        steps = None if plan is None else list(map(write_step, plan))
        found = {"status": outcome.status, "planner": name, "plan": steps, "cost": cost, "reason": reason}
        print_json({**found, "ending": outcome.ending})
    elif plan is None:
        click.echo(reason)
    else:
        ending = f"; {outcome.ending.words}\n" if outcome.ending and problem.metric else ""
        click.echo(f"{write_plan(plan)}{ending}; cost = {cost}")
    if plan is None:
        sys.exit(ANSWER_IS_NO)


def _refuse(options: tuple[str, ...], cause: str) -> None:
    for option in options:
        if click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{option.replace('_', '-')} {cause}")


def _ask_model(
    domain: Domain,
    problem: Problem,
    choice: ModelChoice,
    strategy: Path | None,
    rounds: int,
    correction: Correction,
    log: Path,
    seed: int,
) -> tuple[str, Outcome]:
    from schema_forge.reasoning.choices import one_speaker
    from schema_forge.reasoning.rounds import Solver
    from schema_forge.reasoning.solving import plan_with_model
    from schema_forge.reasoning.strategies import read_strategy

    speaker, advice = one_speaker(choice, seed), read_strategy(strategy).text if strategy else ""
    lock_files(log)
    solver = Solver(speaker, advice, rounds=rounds, correction=correction)
    return speaker.model.name, plan_with_model(domain, problem, solver, choice.asker(log))
