"""The relay: prompts go out as files, and whoever answers them saves the replies beside them."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from planners.errors import InputError
from planners.files import MEGABYTE, read_text
from schema_forge.llm.values import Completion, Request
from schema_forge.support.errors import WaitingForUser
from schema_forge.support.storage import replace_files

FOLDER = "relay"
PROMPT_SUFFIX, REPLY_SUFFIX = ".prompt.md", ".reply.md"
MAX_REPLY_BYTES = 2 * MEGABYTE
MAX_LISTED = 10
_SPEAKERS = {"system": "Instructions", "user": "I wrote", "assistant": "You replied"}


class RepliesAwaited(WaitingForUser):
    """`prompts` are the files that lack a reply."""

    def __init__(self, prompts: Iterable[Path]) -> None:
        self.prompts = tuple(prompts)
        lines = [f"  {prompt}  ->  {reply_file(prompt).name}" for prompt in self.prompts[:MAX_LISTED]]
        lines += [f"  and {len(self.prompts) - MAX_LISTED} more"] * (len(self.prompts) > MAX_LISTED)
        super().__init__(
            "Paste each prompt into a new chat with a strong model, and save its whole reply beside it:\n"
            + "\n".join(lines)
            + "\nThen run the same command again."
        )


class Relay:
    """Stands where a model would. The asker, which knows the log's folder, exchanges the files."""

    name, settings, concurrency = "relay", "", 1

    def complete(self, request: Request) -> Completion:
        raise InputError("the relay needs a folder for its files; give `out`")


def prompt_file(log: Path, key: str, request: Request) -> Path:
    """The key makes a reply to an earlier wording of the task miss its prompt."""
    name = "-".join(filter(None, [request.kind, request.action, str(request.sample + 1), key[:8]]))
    return log.parent / FOLDER / (name + PROMPT_SUFFIX)


def reply_file(prompt: Path) -> Path:
    return prompt.with_name(prompt.name.removesuffix(PROMPT_SUFFIX) + REPLY_SUFFIX)


def saved_reply(prompt: Path) -> str | None:
    """An empty file is one that the user has yet to paste into."""
    path = reply_file(prompt)
    text = read_text(path, MAX_REPLY_BYTES) if path.exists() else ""
    return text if text.strip() else None


def post(requests: Mapping[Path, Request]) -> RepliesAwaited:
    """Writes these prompts, and removes the unanswered ones that are no longer wanted."""
    posted = next(iter(requests)).parent.glob(f"*-{'[0-9a-f]' * 8}{PROMPT_SUFFIX}")
    stale = [path for path in posted if path not in requests and not reply_file(path).exists()]
    replace_files({path: _as_one_message(request).encode() for path, request in requests.items()}, stale)
    return RepliesAwaited(requests)


def _as_one_message(request: Request) -> str:
    """A new chat knows nothing of the turns before."""
    *earlier, last = request.messages
    turns = [f"===== {_SPEAKERS[turn.role]} =====\n\n{turn.content}" for turn in earlier]
    return "\n\n".join([*turns, *["===== Now reply to this ====="] * bool(turns), last.content]) + "\n"
