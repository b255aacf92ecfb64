"""From the user's own words to one of the choices: by search, or with a model."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import Request, user
from schema_forge.review.values import Choice
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

KIND = "objection"
MAX_OFFERED = 120
STEM = 4

PROMPT = """\
{description}

A user was asked: {question}
They said: "{said}"

Which one of these statements do they mean?
0. none of these
{choices}

Reply with its number alone."""


def words_in(text: str) -> set[str]:
    """Word stems, so that "holds" finds "holding"."""
    return {word[:STEM] for word in re.findall(r"[^\W_]+", text.lower())}


def search(choices: Sequence[Choice], said: str) -> list[Choice]:
    """The choices that share words with what was said, ranked by inverse document frequency."""
    wanted = words_in(said)
    shared = [wanted & words_in(choice.words) for choice in choices]
    rarity = {word: 1 / sum(word in each for each in shared) for word in set[str]().union(*shared)}
    scores = [sum(rarity[word] for word in sorted(each)) for each in shared]
    return [
        choices[place] for place in sorted(range(len(choices)), key=lambda at: -scores[at]) if scores[place]
    ]


def interpret(
    choice: "ModelChoice", log: Path, task: Task, question: str, choices: Sequence[Choice], said: str
) -> Choice | None:
    """The model only picks among the choices, so it cannot invent a rule."""
    offered = list(
        {each.words: each for each in [*choices[: MAX_OFFERED // 2], *search(choices, said)]}.values()
    )
    del offered[MAX_OFFERED:]
    listed = "\n".join(f"{number}. {each.words}" for number, each in enumerate(offered, 1))
    prompt = PROMPT.format(description=task.description, question=question, said=said, choices=listed)
    pattern = "|".join(map(str, range(len(offered) + 1)))
    request = Request(user(prompt.strip()), KIND, temperature=0, constraint=pattern)
    (reply,) = choice.asker(log).ask([(choice.models()[0], request)], "Reading your words")
    number = re.search(r"\b[0-9]{1,3}\b", without_thinking(reply.text))
    return offered[int(number[0]) - 1] if number and 0 < int(number[0]) <= len(offered) else None
