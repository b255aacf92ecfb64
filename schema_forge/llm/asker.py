"""The one way to ask models: concurrently, through the log and within the budget."""

import contextlib
import logging
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue

from tqdm import tqdm

from planners.text import one_line
from schema_forge.llm import relay
from schema_forge.llm.filing import Filing
from schema_forge.llm.log import ReplyLog
from schema_forge.llm.replies import FILTERED, Reply, Tokens
from schema_forge.llm.values import BatchModel, Completion, Model, Query, Request, served_at
from schema_forge.llm.window import CHARACTERS_PER_TOKEN
from schema_forge.support.errors import ModelError

QUOTED_CHARACTERS = 80
GRACE_SECONDS = 3  # after a failure, how long the replies under way may still take
POLL_SECONDS = 0.25  # Windows delivers Ctrl-C only between waits

Identity = tuple[str, str | None]  # a model's name and address
Waiting = dict[Identity, deque[Query]]
Arrivals = SimpleQueue[tuple[Model, BaseException | None]]


class BudgetSpent(ModelError):
    """The token budget ran out before the work could be done."""


class Asker:
    """`log` is the file of replies, and `budget` the number of tokens after which no request starts."""

    def __init__(self, log: Path | None = None, budget: int | None = None) -> None:
        self.log = ReplyLog(log)
        self.budget = budget
        self.budget_spent = False
        self._filing = Filing(self.log)
        self._filtered: set[str] = set()
        self._received: dict[str, Reply] = {}
        self._spent = 0
        self._lock = threading.Lock()

    def ask(self, jobs: Sequence[Query], label: str = "Asking") -> list[Reply]:
        """One reply for each job, in order."""
        replies = [reply for reply in self.ask_within_budget(jobs, label) if reply]
        if len(replies) < len(jobs):
            raise self.out_of_budget()
        return replies

    def ask_within_budget(self, jobs: Sequence[Query], label: str = "Asking") -> list[Reply | None]:
        """As `ask`, with None for each job that the budget did not reach."""
        keys = [self._filing.key(*job) for job in jobs]
        awaited = self._collect_relayed(dict(zip(keys, jobs, strict=True)))
        missing = {
            key: job for key, job in zip(keys, jobs, strict=True) if not (self._find(key) or key in awaited)
        }
        if missing:
            with tqdm(total=len(missing), desc=label, unit="reply", disable=None, leave=False) as bar:
                for _ in self._work_through(list(missing.values())):
                    bar.set_postfix_str(f"{self._spent:,} tokens", refresh=False)
                    bar.update()
        if awaited:
            raise relay.post(dict(awaited.values()))
        replies = [self._find(key) for key in keys]
        self.budget_spent |= None in replies
        self._warn_of_filtered(jobs, replies)
        return replies

    def has_reply(self, job: Query) -> bool:
        return self.log.find(self._filing.key(*job)) is not None

    def adopt(self, job: Query, text: str) -> None:
        """Logs a text that the model gave elsewhere as its reply to this job, at no cost."""
        logged = self._find(self._filing.key(*job))
        if logged is None or logged.text != text:
            self._record(job, Completion(text, Tokens()))

    def _collect_relayed(self, jobs: Mapping[str, Query]) -> dict[str, tuple[Path, Request]]:
        """Logs the replies saved or edited since the last run, and returns the prompts that have none."""
        awaited = {}
        for key, (model, request) in jobs.items():
            if isinstance(model, relay.Relay) and self.log.path:
                prompt, logged = relay.prompt_file(self.log.path, key, request), self._find(key)
                text = relay.saved_reply(prompt)
                if text and not (logged and logged.text == text):
                    self._record((model, request), Completion(text))
                elif not logged:
                    awaited[key] = prompt, request
        return awaited

    def out_of_budget(self) -> BudgetSpent:
        saved = f"; the replies are in {self.log.path}, and the next run goes on from there"
        return BudgetSpent(f"the budget of {self.budget:,} tokens is spent{saved if self.log.path else ''}")

    def _find(self, key: str) -> Reply | None:
        """An empty or aborted reply of an earlier run counts as missing, so it is asked again."""
        logged = self.log.find(key)
        return self._received.get(key) or (None if logged is None or logged.is_void else logged)

    def _warn_of_filtered(self, jobs: Sequence[Query], replies: Sequence[Reply | None]) -> None:
        for (model, request), reply in zip(jobs, replies, strict=True):
            if reply and reply.finish_reason == FILTERED:
                ending = one_line(request.messages[-1].content[-QUOTED_CHARACTERS:])
                subject = f"for {request.action}" if request.action else f'that ends "{ending}"'
                warning = f"the content filter of {model.name} blocked the {request.kind} prompt {subject}"
                if warning not in self._filtered:
                    self._filtered.add(warning)
                    logging.getLogger(__name__).warning("warning: %s, or its reply", warning)

    def _work_through(self, jobs: Sequence[Query]) -> Iterator[None]:
        """Asks for all the jobs, and yields whenever a reply arrives."""
        waiting: Waiting = {}
        for job in jobs:
            waiting.setdefault(_identity(job[0]), deque()).append(job)
        models = {_identity(model): model for model, _ in jobs}
        in_process = [
            (model, waiting.pop(who)) for who, model in models.items() if isinstance(model, BatchModel)
        ]
        yield from self._work_in_threads(waiting)
        for model, own in in_process:
            yield from self._work_in_batches(model, own)

    def _work_in_batches(self, model: BatchModel, waiting: deque[Query]) -> Iterator[None]:
        while waiting and self._can_afford(under_way=0):
            batch: list[Request] = []
            while waiting and self._can_afford(len(batch)):
                batch.append(waiting.popleft()[1])
            for position, completion in model.complete_batch(batch):
                self._record((model, batch[position]), completion)
                yield

    def _work_in_threads(self, waiting: Waiting) -> Iterator[None]:
        under_way: Counter[Identity] = Counter()
        arrivals: Arrivals = SimpleQueue()
        while True:
            while self._can_afford(under_way.total()) and (job := _take_turn(waiting, under_way)):
                under_way[_identity(job[0])] += 1
                # A daemon, unlike a pool's thread, does not hold up Ctrl-C while a server hangs.
                threading.Thread(target=self._ask_in_thread, args=(job, arrivals), daemon=True).start()
            if not under_way.total():
                return
            try:
                model, failure = arrivals.get(timeout=POLL_SECONDS)
            except Empty:
                continue
            under_way[_identity(model)] -= 1
            if failure:
                _wait_for_stragglers(arrivals, under_way.total())
                raise failure
            yield

    def _can_afford(self, under_way: int) -> bool:
        """Requests under way count as average ones; until there is an average, they go one at a time."""
        if self.budget is None:
            return True
        if not self._received:
            return under_way == 0 and self.budget > 0
        return self._spent + under_way * self._spent / len(self._received) < self.budget

    def _ask_in_thread(self, job: Query, arrivals: Arrivals) -> None:
        try:
            self._record(job, job[0].complete(job[1]))
        except BaseException as failure:
            arrivals.put((job[0], failure))
        else:
            arrivals.put((job[0], None))

    def _record(self, job: Query, completion: Completion) -> None:
        model, request = job
        tokens = completion.tokens or _estimate(request, completion)
        key = self._filing.key(model, request)
        # A correction that a filter blocked must not take the vote of the reply that it was to correct.
        blocked = request.corrects and completion.finish_reason == FILTERED
        reply = Reply(
            action=request.action,
            model=model.name,
            sample=request.sample,
            text=completion.text,
            kind=FILTERED if blocked else request.kind,
            request=key,
            corrects=request.corrects,
            tokens=tokens,
            finish_reason=completion.finish_reason,
            basis=request.basis,
            actions=request.actions,
            address=self._filing.address(model),
        )
        logged = self.log.find(key)
        if logged and not logged.text.strip() and not reply.text.strip():
            # A second empty row would outdate the correction of the first.
            reply = replace(reply, text=logged.text)
        else:
            self.log.add(reply)
        with self._lock:
            self._received[key] = reply
            self._spent += tokens.total


def _identity(model: Model) -> Identity:
    return model.name, served_at(model)


def _take_turn(waiting: Waiting, under_way: Counter[Identity]) -> Query | None:
    """The next job of the model with the most left to do, so that a budget is shared among the models."""
    free = [jobs for who, jobs in waiting.items() if jobs and under_way[who] < jobs[0][0].concurrency]
    return max(free, key=len).popleft() if free else None


def _wait_for_stragglers(arrivals: Arrivals, count: int) -> None:
    deadline = time.monotonic() + GRACE_SECONDS
    with contextlib.suppress(Empty):
        for _ in range(count):
            arrivals.get(timeout=max(0, deadline - time.monotonic()))


def _estimate(request: Request, completion: Completion) -> Tokens:
    asked = sum(len(message.content) for message in request.messages)
    return Tokens(asked // CHARACTERS_PER_TOKEN, len(completion.text) // CHARACTERS_PER_TOKEN, estimated=True)
