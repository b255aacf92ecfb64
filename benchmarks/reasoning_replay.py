"""Replays the published Blocksworld runs of Borro et al. through our rounds, validator and tallies.

python -m benchmarks.reasoning_replay SUITES/gap
"""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import Completion, Request
from schema_forge.reasoning.comparison import SolverComparison, compare
from schema_forge.reasoning.loading import load_questions
from schema_forge.reasoning.procedures import Speaker
from schema_forge.reasoning.rounds import Correction, Solver
from schema_forge.reasoning.wording import tallies_in_words
from schema_forge.support.jsonl import read_rows

SETS = ("main", "mid", "large")


@dataclass(frozen=True)
class PublishedReply:
    problem: str
    model: str
    strategy: str
    correction: Correction
    round: int
    text: str
    published_plan: list[str]
    published_verdict: str
    input_tokens: int
    output_tokens: int
    reasoning_tokens: int

    def reply(self, raw: bool) -> str:
        return self.text if raw else "\n".join(self.published_plan)


@dataclass(frozen=True)
class Recorded:
    """Answers with the recorded reply for a problem and a round, and with nothing where there is none."""

    name: str
    rows: Mapping[tuple[str, int], PublishedReply]
    raw: bool
    settings = ""
    concurrency = 1

    def complete(self, request: Request) -> Completion:
        for (question, number), row in self.rows.items():
            if number == request.sample and question in request.messages[0].content:
                tokens = Tokens(
                    row.input_tokens, row.output_tokens + row.reasoning_tokens, row.reasoning_tokens
                )
                return Completion(row.reply(self.raw), tokens)
        return Completion("", Tokens())


class Suite:
    def __init__(self, folder: Path) -> None:
        self.rows = read_rows(folder / "replies.jsonl", PublishedReply)
        self.questions = {
            f"{name}/{question.name}.pddl": question
            for name in SETS
            for question in load_questions([folder / "domain.pddl", folder / name], with_keys=False)
        }

    def agreement(self, raw: bool) -> int:
        """How many published verdicts are ours too."""
        return sum(
            self.questions[row.problem].check(row.reply(raw)).correct == (row.published_verdict == "SUCCESS")
            for row in self.rows
        )

    def replay(self, name: str, raw: bool) -> SolverComparison:
        questions = [question for path, question in self.questions.items() if path.startswith(name)]
        return compare(questions, dict(self._solvers(name, raw)), {}, Asker())

    def _solvers(self, name: str, raw: bool) -> Iterator[tuple[str, Solver]]:
        rows = [row for row in self.rows if row.problem.startswith(name)]
        for model, strategy, correction in sorted(
            {(row.model, row.strategy, row.correction) for row in rows}
        ):
            own = {
                (self.questions[row.problem].text.strip(), row.round): row
                for row in rows
                # The runs that repeat share their first round with those that give feedback.
                if (row.model, row.strategy) == (model, strategy)
                and (row.correction == correction or not row.round)
            }
            label = f"{model.removesuffix('-2024-09-12')} {strategy} {correction}"
            yield label, Solver(Speaker(Recorded(label, own, raw)), correction=correction)


def main(folder: Path) -> None:
    suite = Suite(folder)
    for raw, source in ((False, "the published plans"), (True, "the raw text")):
        print(f"# From {source}: {suite.agreement(raw):,} of {len(suite.rows):,} verdicts agree\n")
        for name in SETS:
            print(f"{name}\n{tallies_in_words(suite.replay(name, raw))}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
