"""From the user's options to speakers, methods and prices."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from schema_forge.llm.choice import ModelChoice
from schema_forge.reasoning.procedures import Speaker
from schema_forge.reasoning.routing import Router
from schema_forge.reasoning.search import Searched, best_on, read_searched
from schema_forge.reasoning.tally import Price
from schema_forge.reasoning.trained import TrainedPlanner, load_planner
from schema_forge.reasoning.trajectories import PLAIN, Method, trajectory_named


def speakers(choice: ModelChoice, seed: int) -> list[Speaker]:
    return [Speaker(model, seed, choice.max_reply_tokens) for model in choice.models()]


def one_speaker(choice: ModelChoice, seed: int) -> Speaker:
    first, *others = speakers(choice, seed)
    if others:
        raise InputError("this command asks one model; name it with a single --model")
    return first


def speaker_for(method: Method, chosen: Speaker) -> Speaker:
    """An internalised planner is its own solver."""
    if isinstance(method, TrainedPlanner) and method.card.kind == "internalised":
        return replace(chosen, model=method.model)
    return chosen


def chosen_method(trajectory: str | None, router: Path | None, trained: Path | None) -> Method:
    if sum(option is not None for option in (trajectory, router, trained)) > 1:
        raise InputError("give only one of --trajectory, --router and --trained")
    if router:
        return Router(read_searched(router))
    return load_planner(trained) if trained else trajectory_named(trajectory or PLAIN.name)


def rival_methods(found: Sequence[Searched], trained: Iterable[Path]) -> dict[str, Method]:
    fixed = best_on(found)
    planners = {folder: load_planner(folder) for folder in trained}
    return {
        f"best fixed ({fixed.name})": fixed,
        "router": Router(found),
        **{f"{planner.card.kind} ({folder})": planner for folder, planner in planners.items()},
    }


def known_prices(choice: ModelChoice, given: Iterable[tuple[str, float, float]]) -> dict[str, Price]:
    """The config file's prices, overridden by those on the command line."""
    configured = {
        name: Price(endpoint.input_price or 0, endpoint.output_price or 0)
        for name, endpoint in choice.configured.items()
        if (endpoint.input_price, endpoint.output_price) != (None, None)
    }
    return configured | {name: Price(prompt, output) for name, prompt, output in given}
