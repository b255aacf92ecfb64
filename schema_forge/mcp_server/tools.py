"""The tools, as the agent sees them. None has a parameter for a command, an endpoint or a model."""

from importlib.metadata import version
from inspect import getdoc
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.types import ToolAnnotations
from pydantic import Field

from schema_forge.mcp_server.calling import call
from schema_forge.support import defaults

MAX_SECONDS = 3600
INSTRUCTIONS = """\
Schema Forge turns a task described in words into a PDDL domain and validated plans, and says how far each \
plan can be trusted. Start with `run`: you answer its prompts, and it plans. Then `review` gives questions \
for your user, and `answer` saves what they say. `check` and `solve` work on any PDDL. Paths start from the \
server's folder, and cannot leave it."""

Source = Annotated[str, Field(description="A path, or the text itself.")]
OptionalSource = Annotated[str | None, Field(description="A path, or the text itself.")]
Out = Annotated[str, Field(description="The `out` folder of a finished run.")]
Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS, description="Seconds for each search.")]


async def run(
    task: Annotated[
        str, Field(description="The path of a story (.txt), a task.yaml or its folder, or a PDDL domain.")
    ],
    files: Annotated[
        dict[str, str] | None,
        Field(
            description="Texts to save first, by path, such as {'ferry/story.txt': '...'}. No file is ever "
            "overwritten: to change a task, save it in a new folder."
        ),
    ] = None,
    problems: Annotated[
        list[str] | None,
        Field(description="Paths of problems (PDDL, tables or prose) in place of the task's."),
    ] = None,
    out: Annotated[str | None, Field(description="The folder for the results. Default: out/NAME.")] = None,
    replies: Annotated[
        dict[str, str] | None, Field(description="Your whole reply to each prompt, by the prompt's name.")
    ] = None,
    assume_solvable: Annotated[
        bool,
        Field(description="Only if your user knows that each problem has a plan: rules may be given up."),
    ] = False,
    time_limit: Seconds = defaults.TIME_LIMIT,
) -> dict[str, Any]:
    """Turn a task described in words into a PDDL domain and plans. You are the model that it asks.

    A story is plain text: what can be done, how things stand, and the goal. A task.yaml is more exact:
        description: A ferry takes cars between ports.
        types: {car: object, port: object}
        predicates:
          (docked ?p - port): the ferry is at the port
        actions:
          sail: The ferry crosses to another port.
        problems: [monday.pddl]

    The result's `status` is one of:
    - needs_replies: answer each of `prompts`, and call again with the same arguments and `replies`. There
      may be further rounds. A reply that you give again replaces the earlier one.
    - check_draft: the story was probably misread; correct the `draft`.
    - done: `plans` has a plan for each problem.
    - incomplete: see `unsolved` and `missing_actions`.

    With a plan, tell your user its `mark`, what it rests on (`only_if`, `fails_if`), and `not_modelled`:
    their sentences that no rule expresses, and that the plan may therefore break.
    """
    return await call(
        "run",
        task=task,
        files=files or {},
        problems=problems or [],
        out=out,
        replies=replies or {},
        assume_solvable=assume_solvable,
        time_limit=time_limit,
    )


async def check(
    domain: Source, problem: OptionalSource = None, plan: OptionalSource = None
) -> dict[str, Any]:
    """Find the mistakes in a PDDL domain and problem, and validate a plan (one step a line).

    Gives `valid`, `mistakes` with their lines and fixes, and the plan's `cost` or why it fails.
    """
    return await call("check", domain=domain, problem=problem, plan=plan)


async def solve(
    domain: Annotated[str, Field(description="The `out` folder of a run, or a PDDL domain's path or text.")],
    problem: Annotated[
        str | dict[str, list[dict[str, Any]]],
        Field(
            description="A PDDL problem's path or text, the path of tables (a folder of CSV files, .xlsx or "
            ".json), or the rows of each table by its name. A type's table has `name`, and columns for "
            "predicates and functions: {'car': [{'name': 'taxi', 'parked': 'pier', 'goal parked': 'isle'}]}. "
            "A predicate's table has a column for each argument. `world` has those without arguments."
        ),
    ],
    time_limit: Seconds = defaults.TIME_LIMIT,
) -> dict[str, Any]:
    """Find a validated plan for a new problem in a finished domain, or say `why` there is none.

    It needs no replies. If models wrote the domain, the plan has a `confidence`, and `fails_if` gives its
    chief doubts. If the planner gave up, a plan may still exist.
    """
    return await call("solve", domain=domain, problem=problem, time_limit=time_limit)


async def review(
    out: Out,
    count: Annotated[int, Field(ge=0, le=100, description="How many questions or objections to list.")] = 5,
    problem: Annotated[str | None, Field(description="With `step`: the problem whose plan fails.")] = None,
    step: Annotated[
        int | None, Field(description="The first impossible step, from 1. One past the last is the goal.")
    ] = None,
    full: Annotated[bool, Field(description="Also give the domain's PDDL, and long plans whole.")] = False,
    words: Annotated[str | None, Field(description="Your user's correction, in their own words.")] = None,
    reply: Annotated[str | None, Field(description="Your reply to the `prompt` that `words` gave.")] = None,
) -> dict[str, Any]:
    """Show a run's plans, and the `questions` to put to your user, the most telling first.

    If your user says that a step is impossible, give `problem` and `step` to get the possible reasons as
    `objections` instead. Each choice and objection has an `answer`, which the tool `answer` takes as `entry`.

    If your user says what is wrong, give their `words`, with `problem` and `step` as far as you know them.
    You get the `nearest` reasons and a `prompt`; with your `reply` to it, `rules` for them to confirm.
    """
    return await call(
        "review", out=out, count=count, problem=problem, step=step, full=full, words=words, reply=reply
    )


async def answer(
    out: Out,
    entry: Annotated[
        dict[str, Any] | None,
        Field(
            description="The `answer` of the choice that your user made. For the plan last shown, also "
            '{"problem": NAME, "works": true}, or {"problem": NAME, "works": false, "step": 2}.'
        ),
    ] = None,
    undo: Annotated[bool, Field(description="Take back the last answer instead.")] = False,
) -> dict[str, Any]:
    """Save one answer of your user's, and plan again. Gives the new plans and the next question.

    Pass on only what your user said, never your own judgement. Accepting a plan is the user's word that it
    works in the real world: it marks the plan as verified. Show them the whole plan and ask first. Every
    answer binds all later runs of the task.
    """
    return await call("answer", out=out, entry=entry, undo=undo)


def build_server() -> MCPServer[None]:
    """A server for the working folder."""
    server: MCPServer[None] = MCPServer(
        "schema-forge", instructions=INSTRUCTIONS, version=version("schema-forge"), log_level="WARNING"
    )
    for tool in (run, check, solve, review, answer):
        hints = ToolAnnotations(read_only_hint=tool in (check, solve), open_world_hint=False)
        server.add_tool(tool, description=getdoc(tool), annotations=hints)
    return server
